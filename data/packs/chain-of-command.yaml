name: Chain of Command
rules: [officers, pow-camps]
