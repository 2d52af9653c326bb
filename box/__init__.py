"""Boots the installed appliance under QEMU, and uses it from outside as a player would. `make box` runs it."""
