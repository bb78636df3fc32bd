import sys

from ttr_qt.cli import main

if __name__ == "__main__":
    sys.exit(main())
