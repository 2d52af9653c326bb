"""Looking after the box from its own screen, with no keyboard and no privileges.

Each job runs the system's own program, which asks polkit. `appliance/50-tableside.rules` lists all that is granted.
"""
