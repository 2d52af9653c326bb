class CalibrationProblem(Exception):
    """A picture or a measurement that cannot be used. Its message says why, for the player."""
