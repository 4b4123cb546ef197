# Printed rules that name the powers or zones of their own maps. A group's own board plays them
# only if it lists them under `keeps`.
- china
- destroyer-transport
- japan-first-turn
- japan-points
- kamikaze-strikes
- politics
