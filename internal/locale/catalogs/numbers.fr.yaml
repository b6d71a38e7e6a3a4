# Model-made, and not yet read by a native speaker.
skill.at-a-glance: Combien, d’un coup d’œil
skill.one-more-one-fewer: Un de plus, un de moins
skill.reach-the-store: Combien en manque-t-il
skill.add-a-capture: Ajouter une capture
skill.compare-stores: Comparer les scores
skill.missing-part: La partie cachée
skill.laps: Tours et restes
set.number-check: Bilan de calcul
set.number-check-older: Bilan de calcul avec tours
task.number-check: Premier bilan de calcul
task.number-check-again: Nouveau bilan de calcul
task.number-check-older: Premier bilan de calcul avec tours
task.number-check-older-again: Nouveau bilan de calcul avec tours
number.title: Nombres
number.puzzles: Défis de calcul
number.check-detail: Quelques questions. Prends ton temps.
number.check-done: Tu as fini le bilan de calcul !
number.check-on: "{{.check}}, {{.date}}"
number.check-before: Premier bilan de calcul
number.check-after: Dernier bilan de calcul
number.check-most: "Bilan de calcul : sur"
number.untried: La correspondance avec le Common Core des États-Unis est la nôtre. Ces défis et ces bilans n’ont été essayés qu’avec des élèves simulés, jamais avec de vrais élèves.
number.for-adults: Pour les enseignants et les familles

number.hole-glowing: "{{.le}} {{.pit}} qui brille"
number.hole-marked: "{{.le}} {{.pit}} {{.marque}}"
number.ask.how-many: Combien y a-t-il de {{.seeds}} dans {{.hole}} ?
number.ask.one-more: Il y a {{.before seeds}} dans {{.hole}}. On en ajoute une. Combien maintenant ?
number.ask.one-fewer: Tu prends {{.before seeds}} et tu en poses une. Combien t’en reste-t-il en main ?
number.ask.more-to-store: Il y a {{.has seeds}} dans {{.hole}}. Combien en manque-t-il pour atteindre ton {{.store}} ?
number.ask.round-to-store: Il y a {{.has seeds}} dans {{.hole}}. Combien en manque-t-il pour faire le tour et finir dans ton {{.store}} ?
number.ask.store-after-capture: Tu as {{.had seeds}}, et {{.hole}} en capture {{.captured}}. Combien en auras-tu ?
number.ask.you-lead: Tu as {{.larger seeds}}, et Pip en a {{.smaller}}. Combien en as-tu de plus ?
number.ask.pip-leads: Pip a {{.larger seeds}}, et tu en as {{.smaller}}. Combien Pip en a-t-il de plus ?
number.ask.hidden-part: Deux {{.pits}} ont {{.whole seeds}} en tout. L’{{.un}} en a {{.seen}}. Combien sont cachées ?
number.ask.whole-laps: Tu sèmes {{.has seeds}}. Il en faut {{.lap}} par tour. Combien de tours complets fais-tu ?
number.ask.left-over: Tu sèmes {{.has seeds}}. Il en faut {{.lap}} par tour. Combien en reste-t-il après le dernier tour complet ?

number.work.parts: "{{.first}} et {{.second}} font {{.whole}}."
number.work.one-more: Un de plus que {{.before}}, c’est {{.after}}.
number.work.one-fewer: Un de moins que {{.before}}, c’est {{.after}}.
number.work.to-store: Il en faut {{.stops}}. C’est {{.more}} de plus que {{.has}}.
number.work.difference: "{{.larger}}, c’est {{.gap}} de plus que {{.smaller}}."
number.work.laps: "{{.has}} ÷ {{.lap}}, ça fait {{.laps}}, et il reste {{.left}}."

number.hint.how-many: Regarde les deux groupes de points. Une ligne pleine, c’est cinq.
number.hint.one-more: Quel nombre vient juste après {{.n}} ?
number.hint.one-fewer: Quel nombre vient juste avant {{.n}} ?
number.hint.count-on: Pars de {{.n}}, et continue de compter.
number.hint.hops: Pars de {{.n}} sur la ligne, et compte les bonds.
number.hint.fill: Combien de points manque-t-il pour faire {{.n}} ?
number.hint.laps: Enlève {{.n}} pour chaque tour, autant de fois que tu peux.
number.hint.look: Compte en suivant l’image.

slip.one-too-few: "{{.answer}}, c’est presque ça, mais c’est trop petit. Recompte lentement."
slip.one-too-many: "{{.answer}}, c’est un de trop. Ne compte rien deux fois."
slip.counts-spaces: "{{.answer}}, c’est le nombre de cases vides. Compte les points."
slip.one-group: "{{.answer}}, c’est un seul groupe de points. Compte les deux groupes."
slip.no-change: "{{.answer}}, c’est ce qu’il y avait au début."
slip.goes-down: "{{.answer}}, c’est un de moins. Un de plus, ça fait un nombre plus grand."
slip.goes-up: "{{.answer}}, c’est un de plus. Un de moins, ça fait un nombre plus petit."
slip.all-the-stops: "{{.answer}}, c’est ce qu’il faut en tout. Il y en a déjà une partie."
slip.already-there: "{{.answer}}, c’est ce qu’il y a déjà. Compte les bonds qui restent."
slip.counts-both-ends: "{{.answer}}, c’est un de trop. Compte les bonds, pas le départ."
slip.counts-on-short: "{{.answer}}, c’est trop petit. Commence à compter au nombre suivant."
slip.capture-only: "{{.answer}}, c’est la capture toute seule. Ajoute ce que tu avais."
slip.store-only: "{{.answer}}, c’est ce que tu avais. Ajoute la capture."
slip.drops-the-ten: Avec {{.answer}}, tu oublies la dizaine.
slip.one-store: "{{.answer}}, c’est le score d’un joueur. Compte les bonds entre les deux."
slip.adds-stores: "{{.answer}}, c’est les deux ensemble. Compte les bonds entre les deux."
slip.gives-whole: "{{.answer}}, c’est le tout. Une partie seulement est cachée."
slip.gives-seen-part: "{{.answer}}, c’est la partie qui n’est pas cachée."
slip.adds-whole-and-part: "{{.answer}}, c’est plus que le tout. La partie cachée est plus petite."
slip.counts-part-lap: Il n’y en a pas assez pour finir le tour {{.answer}}.
slip.gives-left-over: "{{.answer}}, c’est ce qui reste. Compte les tours."
slip.stops-a-lap-early: Après {{.answer}}, il y en a assez pour un tour de plus.
slip.gives-laps: "{{.answer}}, c’est le nombre de tours. Compte ce qui reste."
slip.lap-too-short: Il en resterait {{.answer}} seulement si chaque tour avait un pas de moins.
slip.to-next-lap: "{{.answer}}, c’est ce qui manque pour un autre tour. Compte ce qui reste."
slip.lap-left-in: "{{.answer}}, c’est assez pour un tour de plus."

number.key: "Réponse : {{.answer}}. {{.working}}"
number.slip: "Correspond à une erreur de calcul : {{.slip}}."
slip-name.one-too-few: un de moins qu’il ne faut
slip-name.one-too-many: un de trop
slip-name.counts-spaces: compte les cases vides
slip-name.one-group: compte un seul des deux groupes
slip-name.no-change: répète le nombre de départ
slip-name.goes-down: donne un de moins au lieu d’un de plus
slip-name.goes-up: donne un de plus au lieu d’un de moins
slip-name.all-the-stops: donne la distance entière
slip-name.already-there: donne le nombre déjà présent
slip-name.counts-both-ends: compte le nombre de départ comme un bond
slip-name.counts-on-short: redit le nombre de départ en surcomptant
slip-name.capture-only: ne donne que le nombre ajouté
slip-name.store-only: ne donne que le premier nombre
slip-name.drops-the-ten: oublie la dizaine
slip-name.one-store: donne un score au lieu de l’écart
slip-name.adds-stores: additionne pour trouver un écart
slip-name.gives-whole: donne le tout au lieu d’une partie
slip-name.gives-seen-part: répète la partie connue
slip-name.adds-whole-and-part: ajoute la partie au tout
slip-name.counts-part-lap: arrondit le quotient par excès
slip-name.gives-left-over: donne le reste au lieu du quotient
slip-name.stops-a-lap-early: arrête la division un tour trop tôt
slip-name.gives-laps: donne le quotient au lieu du reste
slip-name.lap-too-short: enlève un de moins qu’il ne faut à chaque tour
slip-name.to-next-lap: compte jusqu’au multiple suivant
slip-name.lap-left-in: laisse un reste plus grand que le diviseur

mark.unnumbered: "{{.cell}}, nombre caché"
mark.covered: "{{.cell}}, sous un cache"
number.own-pit: "{{.Ton}} {{.pit}} {{.number}}"
number.own-store: Ton {{.store}}
number.say.plus: plus
number.say.minus: moins
number.say.times: fois
number.say.equals: égale
number.say.asked: combien
number.say.withheld: quelque chose
number.say.sentence: "Calcul : {{.terms}}."
number.say.full-row: une ligne pleine
number.say.dot: point
number.say.rows: "Boîte de dix, en lignes de cinq : {{.rows}}."
number.say.added: "Boîte de dix : {{.filled points}}, et {{.added}} de plus."
number.say.removed: "Boîte de dix : {{.filled points}}, dont un barré."
number.say.missing: "Boîte de dix : {{.filled points}}, et des cases vides jusqu’à {{.whole}}."
number.say.line: Ligne des nombres de {{.from}} à {{.to}}.
number.say.line-to-store: Ligne des nombres de {{.from}} à ton {{.store}}.
number.say.laps: Ligne des nombres de 0 à {{.to}}, par tours de {{.lap}}.
number.say.counting: "On compte : {{.numbers}}."
count.seeds:
  one: "{{.n}} {{.seed}}"
  other: "{{.n}} {{.seeds}}"
count.points:
  one: "{{.n}} point"
  other: "{{.n}} points"

maths.K.CC.B.5: Dire combien (K.CC.B.5)
maths.K.NBT.A.1: Une dizaine et des unités (K.NBT.A.1)
maths.K.OA.A.2: Additionner jusqu’à 10 (K.OA.A.2)
maths.1.OA.A.1: Problèmes de comparaison jusqu’à 20 (1.OA.A.1)
maths.1.OA.B.4: La soustraction comme addition à trou (1.OA.B.4)
maths.1.OA.C.6: Additionner jusqu’à 20 (1.OA.C.6)
maths.1.OA.D.8: Le nombre inconnu d’une égalité (1.OA.D.8)
maths.4.OA.A.3: Interpréter un reste (4.OA.A.3)
maths.4.NBT.B.6: Quotients et restes (4.NBT.B.6, mais en divisant par 13)
