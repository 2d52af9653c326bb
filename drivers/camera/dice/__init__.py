"""Ordinary dice, by sight.

- `reader` reads one picture: `networks` finds what may be dice in a `pyramid` of its sizes, and names each top face.
- `watcher` turns the frames of a marked area into throws, and `lying` remembers the dice that were already there.
- `painting`, `cube` and `props` render dice and what lies about them, for training, tests and the demo.
"""
