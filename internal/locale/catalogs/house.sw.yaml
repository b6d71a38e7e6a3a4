play.sweep: Zilizobaki
play.sweep-owner: Kila mmoja achukua upande wake
play.sweep-out: Aliyeishiwa huzichukua
play.sweep-none: Hakuna anayezichukua
play.again: Zamu nyingine
play.again-store: Kwa kuishia kwenye {{.store}} pekee
play.again-capture: Kwa kuteka pia
play.clockwise: Mwelekeo
play.clockwise-on: Kisaa
play.clockwise-off: Kinyume cha saa
