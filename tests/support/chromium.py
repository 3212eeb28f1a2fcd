import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = ("--enable-unsafe-swiftshader", "--disable-quic", "--disable-gpu-compositing")


def installed_chromium():
    """The CHROMIUM variable, or one on the PATH. With None, Playwright uses its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
