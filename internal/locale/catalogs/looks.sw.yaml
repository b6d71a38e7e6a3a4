looks.title: Chagua mwonekano
looks.detail: Nyota hufungua gololi na mbao mpya
looks.seeds: Gololi na kete
looks.board: Mbao
looks.needs:
  one: Inahitaji nyota 1
  other: Inahitaji nyota {{.n}}
looks.unlocked: "Umefungua: {{.look}}"
problem.locked: Unahitaji nyota zaidi kwa hicho.

look.glass: Kioo
look.stripes: Mistari
look.ladybirds: Vibibi
look.faces: Tabasamu
look.beach-balls: Mipira
look.gems: Vito
look.wood: Mti
look.sea: Bahari
look.meadow: Nyasi
look.berry: Matunda
look.night: Usiku
look.gold: Dhahabu
