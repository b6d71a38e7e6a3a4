play.sweep: Zilizobaki
play.sweep-owner: Kila mmoja achukua upande wake
play.sweep-out: Aliyeishiwa huzichukua
play.sweep-none: Hakuna anayezichukua
play.again: Zamu nyingine
play.again-store: Kwa kuishia kwenye {{.store}} pekee
play.again-capture: Kwa kula pia
play.clockwise: Mwelekeo
play.clockwise-on: Kisaa
play.clockwise-off: Kinyume cha saa

house.separator: "; "
house.seeds:
  one: "{{.seed}} 1 kila {{.pit}}"
  other: "{{.seeds}} {{.n}} kila {{.pit}}"
house.relay-on: kwa mwendelezo
house.relay-off: bila mwendelezo
house.capture-always: kula hata kama mkabala hakuna
house.capture-both: kula zote, ikiwa mkabala zipo
house.capture-opposite: kula zilizo mkabala tu
house.capture-none: hakuna kula
house.sweep-out: aliyeishiwa huchukua zilizobaki
house.sweep-none: hakuna anayechukua zilizobaki
house.again-capture: cheza tena baada ya kula
house.clockwise-on: kwa mwelekeo wa saa

move.sweep-out.you:
  one: Upande wako ni mtupu, basi unachukua {{.seed}} 1 ya upande wa pili.
  other: Upande wako ni mtupu, basi unachukua {{.seeds}} {{.n}} za upande wa pili.
move.sweep-out.named:
  one: "{{.name}} ameishiwa, basi anachukua {{.seed}} 1 iliyobaki."
  other: "{{.name}} ameishiwa, basi anachukua {{.seeds}} {{.n}} zilizobaki."
move.discard:
  one: Upande mmoja ni mtupu. Hakuna anayepata {{.seed}} 1 iliyobaki.
  other: Upande mmoja ni mtupu. Hakuna anayepata {{.seeds}} {{.n}} zilizobaki.
moment.discard: Si za mtu!

rules.changed: Sheria ya nyumbani
rules.store-right: Safu iliyo karibu nawe ni yako, na {{.store}} lililo kulia kwako ni lako.
rules.store-left: Safu iliyo karibu nawe ni yako, na {{.store}} lililo kushoto kwako ni lako.
rules.clockwise: Mishale inafuata mwelekeo wa saa.
rules.no-relay: Ishia {{.seed}} yako ya mwisho. Hakuna mwendelezo.
rules.capture-ends-turn: Kisha zamu yako inaisha.
rules.capture-goes-again: Baada ya kula, unacheza tena.
rules.end-out: Mwisho
rules.end-out-text: Mwendo ukiacha safu yoyote tupu, mchezo unaisha. Aliyeishiwa anachukua {{.seeds}} zote zilizobaki kwenye safu ya pili. Mwenye nyingi zaidi ndiye mshindi.
rules.end-none: Mwisho
rules.end-none-text: Mwendo ukiacha safu yoyote tupu, mchezo unaisha. Hakuna anayepata {{.seeds}} zilizobaki kwenye safu ya pili. Mwenye nyingi zaidi kwenye {{.store}} ndiye mshindi.
paper.board-clockwise: Ubao wa mwelekeo wa saa

turning.seeds-gap: Kwa mwendo mwingine, tofauti ya alama za mwisho ingekuwa bora kwa {{.n}}.
projector.better-gap: Kwa {{.pit}} lenye vema, tofauti ya alama za mwisho ingekuwa bora kwa {{.n}}.

play.usual: "Kawaida: {{.value}}"
play.usual-in: "Kawaida katika {{.game}}: {{.value}}"
rules.all: Sheria zote
play.lopsided-again: Kula kukileta zamu nyingine, {{.name}} anaweza kushinda kabla hujacheza.
