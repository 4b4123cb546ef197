"""Who may do what, as the manual has it. scenes.py introduces the cast."""

GM, ADMIN = {"gm"}, {"admin"}
MOVER, ENEMY = {"mover", "deputy"}, {"enemy", "standin"}
SEATED = {"mover", "ally", "enemy", "other"}
PLAYERS = SEATED | MOVER | ENEMY
ANYONE = PLAYERS | GM | ADMIN | {"onlooker"}
NOBODY = set()

# A scene, a line, and all who may send it. A command's first row also stands for its buttons.
COMMANDS = [
    # Looking, and what needs no game
    ("attacked", "/battle attacker:1 inf defender:1 inf dice:no-luck", ANYONE),
    ("attacked", "/roll 2d6", ANYONE),
    ("attacked", "/odds zone:Karelia", ANYONE),
    ("attacked", "/zone Karelia", ANYONE),
    ("attacked", "/map", ANYONE),
    ("attacked", "/help", ANYONE),
    ("attacked", "/help commands", ANYONE),
    ("attacked", "/game status", ANYONE),
    ("attacked", "/game log", ANYONE),
    ("attacked", "/game log all", ANYONE),
    ("attacked", "/dice verify", ANYONE),
    ("attacked", "/dice luck", ANYONE),
    ("attacked", "/officer list", ANYONE),
    ("attacked", "/officer record 2", ANYONE),
    ("attacked", "/officer tokens", ANYONE),
    ("captor", "/pow list", ANYONE),
    ("table", "/rules list", ANYONE),
    ("table", "/rules show cruiser-asw", ANYONE),
    ("table", "/rules sheet", ANYONE),
    ("attacked", "/waiting", ANYONE),
    ("table", "/me timezone:Berlin", ANYONE),
    ("table", "/away until:3 days", ANYONE),
    ("table", "/away until:3 days deputy:@friend", SEATED),
    ("table", "/away until:3 days deputy:@ally", {"mover"}),
    ("table", "/away until:3 days deputy:@standin", {"enemy", "other"}),
    # The game and its seats
    ("no game", "/game new", ANYONE),
    ("ended", "/game new", ANYONE),
    ("table", "/game new", NOBODY),
    ("ending", "/game new", GM),
    ("new master", "/game new", NOBODY),
    ("no game", "/game import game.json", ANYONE),
    ("table", "/game import game.json", NOBODY),
    ("table", "/import-map strait.xml", ANYONE),
    ("attacked", "/game export", PLAYERS | GM | ADMIN),
    ("lobby", "/game join us", ANYONE),
    ("table", "/game join ussr", NOBODY),
    ("table", "/game join china", ANYONE - MOVER - {"ally"}),
    ("lobby", "/game start", SEATED | GM),
    ("table", "/game leave", SEATED),
    ("table", "/game leave germany", {"mover"}),
    ("table", "/game replace ussr player:@friend", {"enemy"} | GM | ADMIN),
    ("table", "/game replace ussr player:@deputy", NOBODY),
    ("vanished", "/game replace uk player:@friend", SEATED | GM | ADMIN),
    ("attacked", "/game decider uk", ENEMY),
    ("table", "/game settings deadline:2 days", GM | ADMIN),
    ("table", "/game settings master:@friend", GM | ADMIN),
    ("lobby", "/game settings board:1942", GM | ADMIN),
    ("table", "/game settings board:1942", NOBODY),
    ("lobby", "/game settings", ANYONE),
    ("table", "/game settings", ANYONE),
    ("table", "/game end confirm:yes", GM | ADMIN),
    ("table", "/game end", GM | ADMIN),
    ("table", "/game erase confirm:yes", ADMIN),
    ("table", "/game erase", ADMIN),
    ("ended", "/game erase confirm:yes", ADMIN),
    # Corrections and consent
    ("table", "/edit zone:Poland units:+1 German inf", GM),
    ("table", "/edit zone:Poland units:-1 inf", GM | MOVER),
    ("table", "/edit zone:Poland owner:ussr", GM | MOVER),
    ("table", "/edit round:3", GM),
    ("table", "/edit officer:1 rank:2", GM),
    ("buying", "/edit power:germany ipcs:+3", GM),
    ("buying", "/edit power:germany ipcs:-3", GM | MOVER),
    ("table", "/game undo reason:a slip", PLAYERS | GM),
    ("table", "/game undo list", PLAYERS | GM),
    ("undo asked", "/game undo confirm:yes", ENEMY | {"other"} | GM),
    ("undo asked", "/game undo confirm:no", ENEMY | {"other", "mover"} | GM),
    ("table", "/rules on cruiser-asw", PLAYERS | GM),
    ("table", "/rules off ports", PLAYERS | GM),
    ("table", "/rules set combat-zones rounds=2", PLAYERS | GM),
    ("table", "/rules upload club.yaml", PLAYERS | GM),
    ("lobby", "/rules on cruiser-asw", SEATED | GM),
    # Answers
    ("attacked", "/answer ready", ENEMY),
    ("declared", "/answer default", MOVER),
    ("fighting", "/answer default", MOVER),
    ("invaded", "/answer default", ENEMY),
    ("rule asked", "/answer yes", ENEMY),
    ("exchange", "/answer default", ENEMY),
    ("undo asked", "/answer yes", ENEMY | {"other"}),
    ("ending", "/answer yes", GM),
    ("new master", "/answer yes", NOBODY),
    ("draft", "/answer yes", {"mover", "enemy"}),  # each his own draft
    ("attacked", "/orders", PLAYERS),
    ("attacked", "/orders power:ussr", ENEMY),
    ("attacked", "/orders power:ussr text:lose tank", ENEMY),
    ("fighting", "/retreat power:germany", MOVER),
    ("fighting", "/retreat", MOVER),
    # A turn at a table
    ("table", "/attack zone:Karelia units:1 tank", MOVER),
    ("table", "/attack zone:Karelia units:1 tank power:germany", MOVER),
    ("table", "/mission kind:raid zone:Russia units:1 bomber", MOVER),
    ("declared", "/fight", MOVER),
    ("table", "/buy 1 inf", MOVER),
    ("table", "/move units:1 inf from:Poland to:Germany", MOVER),
    ("table", "/place units:1 inf zone:Germany", MOVER),
    ("table", "/repair Germany", MOVER),
    ("table", "/research 1", MOVER),
    ("table", "/research power:germany advances:rockets", GM),
    ("table", "/port enter zone:Germany from:sz5 units:1 ca", MOVER),
    ("table", "/port leave zone:Germany", MOVER),
    ("table", "/done", MOVER),
    ("table", "/turn 1 tank baltic -> karelia", PLAYERS),  # anyone may draft ahead
    ("table", "/turn buy 1 inf power:germany confirm:yes", MOVER),
    ("points", "/income 30 power:japan", MOVER),
    ("joint", "/joint capture:anzac", MOVER | {"ally"}),
    # A turn on the board
    ("buying", "/buy 1 inf", MOVER),
    ("buying", "/buy 1 inf power:germany", MOVER),
    ("buying", "/repair Germany", MOVER),
    ("buying", "/research 1", MOVER),
    ("buying", "/done", MOVER),
    ("moving", "/attack zone:Baltic units:3 inf from:Poland", MOVER),
    ("moving", "/mission kind:raid zone:United Kingdom units:1 bomber from:Germany", MOVER),
    ("invading", "/fight", MOVER),
    ("regrouping", "/move units:1 inf from:Poland to:Germany", MOVER),
    ("regrouping", "/port enter zone:Germany from:sz5 units:1 ca", MOVER),
    ("placing", "/place units:1 inf zone:Germany", MOVER),
    ("peace", "/war ussr", MOVER),
    ("pacific", "/loan 1", MOVER),
    ("pacific", "/variant", MOVER | ENEMY),  # the only players there
    # Officers and prisoners
    ("table", "/officer appoint power:germany rank:1 zone:Poland", GM),
    ("table", "/officer dismiss 1", GM),
    ("table", "/officer name officer:1 name:Kurt", MOVER),
    ("table", "/officer move officer:1 zone:Poland", MOVER),
    ("attacked", "/officer assign officer:2 zone:Karelia points:1", ENEMY),
    ("captor", "/pow transfer officer:3 zone:Poland", MOVER),
    ("captor", "/pow exchange officer:3 for:1", MOVER),
    ("captor", "/pow guard first zone:Germany", MOVER),
    ("captor", "/pow guard leave zone:Germany", MOVER),
]

# Buttons, menus and forms that differ from their command's first row, by the options they carry.
# One that answers a question is for whoever plays the power that is asked.
CONTROLS = {
    "/away until=back": {"mover", "enemy"},  # who are away
    # A menu cannot attach a file, so it only says how to.
    **dict.fromkeys(("/game import", "/import-map form", "/rules upload form"), NOBODY),
    "/game settings": ANYONE,
    "/game undo confirm=yes proposal": ENEMY | {"other"} | GM,
    "/game undo confirm=no proposal": ENEMY | {"other", "mover"} | GM,
    "/orders clear power text": ENEMY,
    # A draft is its writer's alone, and not even his deputy's.
    **{f"/turn confirm={word} draft": {"mover"} for word in ("yes", "no", "fight", "end")},
    "/turn draft power": {"ally"},
}

# What goes in a form that has a field of its own.
TYPED_IN = {"lines": "buy 1 inf", "text": "lose inf", "timezone": "Berlin", "rules": "ports"}
