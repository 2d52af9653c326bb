ROOT = ""
MOVED: dict[str, tuple[str, ...]] = {"drivers.census": ("drivers.device_states",)}
RENAMED: dict[str, str] = {
    "calibration.faces.Profile": "calibration.faces.DieProfile",
    "calibration.profiles.Profiles": "calibration.profiles.CameraProfile",
    "drivers.census.Census": "drivers.device_states.DeviceStates",
}
