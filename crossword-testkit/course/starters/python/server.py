"""Your server. Usage: python3 server.py PORT BOARD.json"""

import sys


def main() -> None:
    port = int(sys.argv[1])
    # sys.argv[2] names the puzzle's file. You will not need it before stage 10.
    print(f"Nothing listens on port {port} yet. Begin with pages/01-listen.md.")


if __name__ == "__main__":
    main()
