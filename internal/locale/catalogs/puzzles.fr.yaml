# Model-made, and not yet read by a native speaker.
nav.puzzles: Défis
skill.landing: Où ça tombe
skill.extra-turn: Tours en plus
skill.capture: Captures
skill.final-count: Le compte final
skill.chain: Chaînes
skill.defend: Se défendre
skill.win: Gagner à partir d’ici
skill.relay: Relais du Bao
set.practise: S’entraîner
set.daily: Défi du jour
set.check-up: Bilan
set.challenge: Grand défi du Bao
task.puzzles:
  one: "{{.n}} défi : {{.skill}}"
  other: "{{.n}} défis : {{.skill}}"
task.first-check-up: Premier bilan
task.later-check-up: Nouveau bilan

puzzles.home: Il y en a toujours d’autres
puzzles.next: "Choisi pour toi : {{.skill}}"
puzzles.daily: Le même pour tout le monde
puzzles.daily-done: Fini. Il y en aura un nouveau demain.
puzzles.challenge: Combien de perles peux-tu récolter en un tour ?
puzzles.challenge-best: Ton record est {{.best}}, et le maximum est {{.limit}}
puzzles.check-up: Tu as déjà joué ? Trouve par où commencer.
puzzle.mastered: Tu maîtrises « {{.skill}} » !
puzzle.pass: Je ne sais pas
puzzle.passed: Ce n’est pas grave. Tu l’apprendras plus tard.

ask.landing: Tu sèmes {{.le}} {{.pit}} qui brille. Touche là où tombe la dernière {{.seed}}.
ask.extra-turn: Quel {{.pit}} fait rejouer ? Touche-le.
ask.extra-turn-pits: Combien de tes {{.pits}} font rejouer ?
ask.capture: Trouve le coup qui capture des {{.seeds}} de Pip.
ask.captured: Tu sèmes {{.le}} {{.pit}} qui brille. Combien de {{.seeds}} captures-tu ?
ask.other-score: "{{.Le}} {{.pit}} qui brille termine la partie. Combien Pip en aura-t-il ?"
ask.winning-score: "{{.Le}} {{.pit}} qui brille termine la partie. Combien en aura le gagnant ?"
ask.chain: Rejoue {{.n}} fois de suite.
ask.defend: Pip va capturer ! Ne lui laisse aucune de tes {{.seeds}} à prendre.
ask.winning-line: D’ici, tu peux gagner. Trouve comment.
ask.landing-relay: Tu sèmes le {{.pit}} qui brille. Suis le relais, et touche là où il finit.
ask.landing-rival: Pip sème {{.le}} {{.pit}} qui brille. Touche là où tombe la dernière {{.seed}}.
solved.landing: C’est bien là qu’elle tombe.
solved.extra-turn: En plein dedans ! Tu rejoues.
solved.extra-turn-pits: Seule une dernière {{.seed}} dans ton {{.store}} fait rejouer.
solved.capture: Capturé !
solved.captured: Tu ne captures que depuis ton côté.
solved.other-score: Ce qu’on ramasse compte aussi.
solved.winning-score: On ramasse d’abord, puis on voit qui en a le plus.
solved.chain: "{{.n}} de suite !"
solved.defend: À l’abri ! Pip ne peut capturer aucune de tes {{.seeds}}.
solved.winning-line: Tu as plus de la moitié.

challenge.ask: Récolte le plus de perles possible en un tour. Le maximum est {{.limit}}.
challenge.ask-again: Ton record est {{.best}}. Peux-tu faire mieux ? Le maximum est {{.limit}}.
challenge.so-far: Déjà {{.n}}, et c’est encore à toi !
challenge.done: Tu en as récolté {{.n}}. Ton record est {{.best}}, et le maximum est {{.limit}}.
challenge.done-best: Tu en as récolté {{.n}}, c’est ton record ! Le maximum est {{.limit}}.
challenge.ask-at-limit: Tu en as récolté {{.best}}, le maximum. Peux-tu le refaire ?
challenge.done-equal: Tu en as récolté {{.n}}, autant que ton record. Le maximum est {{.limit}}.

check-up.part: Étape {{.number}} sur {{.parts}}
check-up.done: Tu as fini le bilan !
check-up.start: Tu peux commencer par là.
check-up.all: Tu as tout réussi. Essaie des défis plus difficiles !
check-up.score: "{{.n}} sur {{.all}}"
check-up.on: Bilan, {{.date}}

skills.title: Tes compétences
skills.lead: Réussis de nouveaux défis sans indice pour remplir la ligne.
skills.points:
  one: "{{.n}} point sur {{.full}}"
  other: "{{.n}} points sur {{.full}}"
skills.mastered: Acquis
skills.due: À réviser
skills.set-done:
  one: "{{.n}} fait sur {{.all}}"
  other: "{{.n}} faits sur {{.all}}"
skills.method: Un nouveau défi réussi sans indice rapporte un point, et une erreur en coûte deux. À {{.full}} points, la compétence est acquise.
sheet.skill: Compétence
sheet.before: Premier bilan
sheet.after: Dernier bilan
sheet.skill-column: "Compétence : {{.skill}}"
sheet.set-column: "Défis donnés et faits : {{.skill}}"
sheet.mastered: Compétences acquises
class.skills: Compétences
maths.title: Les maths de chaque compétence
maths.K.CC.B.4: Compter un à un (K.CC.B.4)
maths.K.CC.C.6: Comparer (K.CC.C.6)
maths.1.OA.C.5: Surcompter (1.OA.C.5)

badges.title: Badges
badges.lead: Une partie compte si tu joues contre l’ordinateur depuis « Jouer », sans indice et sans annuler.
badges.earned: Gagné !
badge.first-win: Gagne une partie
badge.first-skill: Maîtrise une compétence
badge.big-capture: Captures-en huit d’un coup
badge.long-chain: Rejoue quatre fois de suite
badge.lap-capture: Fais tout le tour et capture
badge.eyes-only: Bats le niveau 2 avec la règle du toucher
badge.strong-win: Bats le niveau 3
badge.one-turn-win: Récolte plus de la moitié au grand défi du Bao
badge.every-skill: Maîtrise toutes les compétences
badge.top-win: Bats le niveau 5
badge.the-limit: Atteins le maximum au grand défi du Bao
