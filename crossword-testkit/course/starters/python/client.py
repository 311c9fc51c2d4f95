"""Your client, for stage 13. Usage: python3 client.py PORT"""

import sys


def main() -> None:
    port = int(sys.argv[1])
    print(f"Nothing connects to port {port} yet. See pages/13-client.md.")


if __name__ == "__main__":
    main()
