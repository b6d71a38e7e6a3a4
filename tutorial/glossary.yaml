# When a lesson shares a step of one of these games, each term becomes the plain words beside it.
# The longest term wins. Where the words around a term must change to agree with it, list the whole phrase.
marble:
  en:
    marble: seed
    marbles: seeds
    hole: pit
    holes: pits
    small hole: pit
    large hole: store
    large holes: stores
  es:
    canica: semilla
    canicas: semillas
    hoyo pequeño: hoyo
    hoyo grande: almacén
    hoyos grandes: almacenes
  fr:
    bille: graine
    billes: graines
    petit trou: trou
    grand trou: grenier
    grands trous: greniers
  sw:
    gololi: mbegu
    shimo dogo: shimo
    shimo kubwa: ghala
    shimo hili kubwa: ghala hili
    shimo lako kubwa: ghala lako
    mashimo makubwa: maghala
bao:
  en:
    bead: seed
    beads: seeds
    cup: pit
    cups: pits
  es:
    bolita: semilla
    bolitas: semillas
    vaso: hoyo
    vasos: hoyos
  fr:
    perle: graine
    perles: graines
    godet: trou
    godets: trous
  sw:
    kete: mbegu
    bakuli: shimo
    mabakuli: mashimo
