from pennyfalls.cli import main

main()
