"""The real app in a process of its own, with a scripted player in it and simulated devices outside it."""
