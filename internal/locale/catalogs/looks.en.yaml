looks.title: Choose your look
looks.detail: Stars unlock new marbles and boards
looks.seeds: Marbles and beads
looks.board: Boards
looks.needs:
  one: Needs 1 star
  other: Needs {{.n}} stars
looks.unlocked: "Unlocked: {{.look}}"
problem.locked: You need more stars for that one.

look.glass: Glass
look.stripes: Stripes
look.ladybirds: Ladybirds
look.faces: Smiles
look.beach-balls: Beach balls
look.gems: Gems
look.wood: Wood
look.sea: Sea
look.meadow: Meadow
look.berry: Berry
look.night: Night
look.gold: Gold
