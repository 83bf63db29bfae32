from dominolab.cli import main

main()
