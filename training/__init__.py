"""Makes the networks that the app ships. Nothing here is installed, and only this needs PyTorch."""
