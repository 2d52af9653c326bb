"""Answer windows, in the smallest game that has them: numbers are declared, and written down as they resolve."""

import pytest
from msgspec import Struct, field

from companion.engine.cards import Catalog
from companion.engine.errors import Refusal
from companion.engine.play import Outcome, Play, Setup
from companion.engine.prompts import Answer, Prompt
from companion.engine.windows import AnswerWindow, Chain, Pass


class State(Struct):
    chain: Chain[int] = field(default_factory=Chain)
    written: list[int] = []


class Declare(Answer, frozen=True):
    number: int


class Reply(Declare, frozen=True):
    pass


class Write(Answer, frozen=True):
    """Takes a second answer within its step, as an attack takes a roll."""


class Main(Prompt):
    key, rule, seat, text, takes = "main", "M1", 1, "Go on", (Declare, Write)

    def __init__(self, play):
        self.written = play.state.written

    def candidates(self):
        return [Declare(1), Declare(2), Write()]

    def objections(self, answer):
        if isinstance(answer, Declare) and answer.number in self.written:
            yield Refusal("M2", "It is written already.", True)

    def describe(self, answer):
        return "the next action"


class Window(AnswerWindow):
    key, rule, seat, text = "window", "M3", 1, "It can be answered"

    def chain(self, play):
        return play.state.chain

    def replies(self):
        return [each for each in [Reply(9)] if not any(self.reply_objections(each))]

    def could_be_reply(self, answer):
        return isinstance(answer, Reply)

    def reply_objections(self, answer):
        if answer.number <= self.play.state.chain.links[-1]:
            yield Refusal("M4", "A reply is higher.")

    def describe_reply(self, answer):
        return "a reply"


def outcome(play):
    return Outcome((1,)) if 9 in play.state.written else None


async def step(play):
    chain = play.state.chain
    if chain.passed:
        play.state.written.append(chain.take())
    elif chain.links:
        if reply := await Window(play, step, outcome).reply():
            chain.add(reply.number)
    elif isinstance(answer := await Main(play), Declare):
        chain.add(answer.number)
    else:
        play.state.written.append(-(await Main(play)).number)


def played(*answers):
    """The state and the open prompt after these answers."""
    play, left = Play(Setup("toy", ("Ann",), {}), Catalog(), State()), list(answers)
    while True:
        running = step(play)
        try:
            prompt = running.send(None)
            while left:
                assert prompt.why_not(left[0]) is None
                prompt = running.send(left.pop(0))
            return play.state, prompt
        except StopIteration:
            continue


def test_a_pass_resolves_the_whole_chain_last_first():
    assert played(Declare(1), Reply(3), Reply(4), Pass())[0].written == [4, 3, 1]


def test_the_next_action_passes_every_window_and_is_then_played():
    state, prompt = played(Declare(1), Reply(3), Declare(2))
    assert (state.written, state.chain.links, prompt.key) == ([3, 1], [2], "window")


def test_a_next_action_that_asks_more_goes_on_asking():
    assert played(Declare(1), Write(), Declare(2))[0].written == [1, -2]


def test_the_next_action_is_judged_as_things_will_be_and_looking_changes_nothing():
    state, window = played(Declare(1))
    assert window.options() == [Pass(), Reply(9), Declare(2), Write()]
    assert window.why_not(Declare(1)) == Refusal("M2", "It is written already.", True)
    assert [window.describe(each) for each in (Reply(9), Write())] == ["a reply", "the next action"]
    assert state == State(Chain([1]))


@pytest.mark.parametrize(("answer", "rule"), [(Reply(1), "M4"), (Write(), "M3")])
def test_nothing_follows_a_link_that_ends_the_game(answer, rule):
    window = played(Declare(1), Reply(9))[1]
    assert (window.options(), window.why_not(answer).rule) == ([Pass()], rule)
