from importlib import import_module

import pytest

from companion import released

MOVED, RENAMED = released.tables()


@pytest.mark.parametrize("old", [old for old, homes in MOVED.items() if homes])
def test_a_moved_module_has_the_names_of_its_new_homes(old):
    names = {name for home in MOVED[old] for name in vars(import_module(home)) if not name.startswith("_")}
    assert names
    assert all(hasattr(import_module(old), name) for name in names)


@pytest.mark.parametrize("old", [old for old in RENAMED if old not in MOVED])
def test_a_renamed_thing_is_the_same_thing(old):
    (old_module, _, old_name), (module, _, name) = old.rpartition("."), RENAMED[old].rpartition(".")
    assert getattr(import_module(old_module), old_name) is getattr(import_module(module), name)
