"""What runs before membench's environment exists. Standard library only, Python 3.9 and newer."""
