"""Fixes that need root. On the box, the app offers each as a button."""

SWITCH_BLUETOOTH_ON = (
    "Run “sudo systemctl start bluetooth”, “sudo rfkill unblock bluetooth” and “bluetoothctl power on”."
)
UNLOAD_NFC_MODULES = "Run “sudo modprobe -r pn533_usb port100”, and blacklist both in /etc/modprobe.d."
STOP_PCSCD = "Close any other Tableside, or run “sudo systemctl disable --now pcscd.socket pcscd”."
