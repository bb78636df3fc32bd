import subprocess
import sys

LAUNCH = """
import linecache, sys
from ttr_qt.cli import main

class Usher:
    def find_spec(self, name, *_):
        if name == "ttr_qt.ui.window":
            sys.exit(print([path for path in linecache.cache if "ttr_qt" in path]))

sys.meta_path.insert(0, Usher())
main([])
"""


def test_a_launch_leaves_our_sources_unread():
    launched = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, check=True)
    assert launched.stdout.strip() == "[]"
