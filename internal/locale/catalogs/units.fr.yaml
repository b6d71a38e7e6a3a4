# Model-made, and not yet read by a native speaker.
units.weekday-0: dimanche
units.weekday-1: lundi
units.weekday-2: mardi
units.weekday-3: mercredi
units.weekday-4: jeudi
units.weekday-5: vendredi
units.weekday-6: samedi
units.day: "{{.weekday}} {{.day}} {{.month}}"
units.today: Aujourd’hui
units.week: Semaine {{.week}}
units.offer: Séquences de six semaines
units.all: Toutes les séquences
units.scheduled: Séquences programmées
units.schedule-title: Programmer une séquence
units.lead: Six semaines de maths. Chaque séance a sa fiche d’une page, et son travail s’affiche le jour même sur les tablettes des élèves.
units.which: Quelle séquence ?
units.length: Environ {{.n}} minutes par séance.
units.preview: Lire les fiches
units.for: Pour
units.start: À partir du
units.weekdays: Quels jours ont lieu les séances ?
units.weekdays-help: Un jour par semaine donne six séances. Deux ou plus en donnent douze.
units.schedule: Programmer six semaines
units.summary:
  one: "{{.n}} séance, du {{.first}} au {{.last}}"
  other: "{{.n}} séances, du {{.first}} au {{.last}}"
units.all-skipped: Toutes les séances sont sautées
units.once: "Vos séances ont lieu le {{.first}} : voici donc les six séances principales de la séquence."
units.twice: "Vos séances ont lieu le {{.first}} et le {{.second}} : chaque semaine a donc une séance principale et une séance en plus."
units.more-often: "La séquence demande deux jours par semaine : elle prend le {{.first}} et le {{.second}}, et laisse vos autres jours libres."
units.print-all: Imprimer toutes les fiches
units.skipped: Sautée
units.moved: déplacée
units.change: Déplacer ou sauter
units.new-day: Nouvelle date
units.move: Déplacer
units.move-back: Remettre au {{.day}}
units.skip: Sauter cette séance
units.bring-back: Rétablir
units.move-help: "Pour un congé ou un jour manqué, déplacez-la : les séances suivantes se décalent."
units.skip-help: Une séance sautée n’a pas lieu, et la suivante prend sa place.
units.skip-past-help: Sauter cette séance retire son travail, sans en déplacer aucune autre.
units.cancel: Annuler cette séquence
units.cancel-detail: Cela supprime ses séances et retire son travail. Les élèves gardent tout ce qu’ils ont fait.

plan.title: Fiche de séance
plan.skipped: "Cette séance est sautée : son travail n’est pas donné."
plan.extra: En plus, pour les classes à deux séances par semaine
plan.aim: "Objectif :"
plan.project: Projeter
plan.find: "Au projecteur : {{.what}}."
plan.holes: Nos {{.pits}} sont la rangée du bas, en comptant depuis la gauche.
plan.open-projector: Ouvrir au projecteur
plan.ask: Demander
plan.tablets: Sur les tablettes
plan.project-one: En projeter un
plan.assigned: Les élèves le voient dès le {{.day}}, à faire pour le {{.due}} au plus tard.
plan.beans: Avec de vrais haricots
plan.kit: Il faut par binôme environ 50 haricots, et un plateau en papier ou une boîte à œufs avec un bol à chaque bout.
plan.print-board: Imprimer un plateau
plan.look-for: À observer
plan.minutes: "{{.n}} min"
plan.untried: "Les durées sont estimées : cette fiche n’a pas été essayée avec une vraie classe."

class-today.next-step: Prochaine étape
class-today.planned: Prévu
class-today.behind: En retard
class-today.overdue:
  one: "{{.n}} travail en retard"
  other: "{{.n}} travaux en retard"
class-today.more:
  one: et {{.n}} autre
  other: et {{.n}} autres

next-step.reteach:
  one: "{{.n}} élève répète cette erreur : « {{.mistake}} »."
  other: "{{.n}} élèves répètent la même erreur : « {{.mistake}} »."
next-step.meeting: La séance du jour est « {{.title}} ». Son travail est déjà sur les tablettes.
next-step.catch-up:
  one: "{{.n}} élève n’a pas fini « {{.task}} », dont l’échéance est passée."
  other: "{{.n}} élèves n’ont pas fini « {{.task}} », dont l’échéance est passée."
next-step.growth: La dernière séance de « {{.title}} » a eu lieu. Voyez ce qui a changé.
next-step.read-plan: "Prochaine séance, le {{.day}} : « {{.title}} »."
next-step.first-lesson: Commencez par « {{.task}} ». Les élèves le verront en premier en se connectant.
next-step.sign-in: Personne n’a encore répondu. Distribuez les cartes, ou affichez le code.
next-step.play: Rien n’est en retard. Quand des élèves ont fini, mettez-les en binôme pour une partie.
next-step.unit: Envie d’aller plus loin ? Six semaines de maths peuvent être programmées pour vous.
next-step.project: Projeter
next-step.then-assign:
  one: Puis donner {{.n}} défi
  other: Puis donner {{.n}} défis
next-step.assign: Donner ce travail
next-step.open-plan: Ouvrir la fiche
next-step.go-over: Le reprendre au projecteur
next-step.see-who: Voir qui
next-step.see-growth: Voir les progrès
next-step.open-room: Ouvrir la salle

done.step-assigned: Travail donné.
done.unit-scheduled: La séquence est programmée. Les élèves reçoivent le travail de chaque séance le jour même.
done.unit-already: "Ces élèves ont déjà cette séquence ces semaines-là : rien n’a été modifié. Voici son calendrier."
done.unit-cancelled: La séquence est annulée, et son travail retiré.
done.meeting-move: La séance est déplacée. Le travail suit les dates ci-dessous.
done.meeting-move-back: Le déplacement est annulé. Le travail suit les dates ci-dessous.
done.meeting-skip: La séance est sautée. Le travail suit les dates ci-dessous.
done.meeting-bring-back: La séance est rétablie. Le travail suit les dates ci-dessous.

refused.no-unit: Choisissez une séquence.
refused.no-weekdays: Cochez au moins un jour de la semaine.
refused.day-out-of-range: Choisissez une date entre aujourd’hui et dans un an.
refused.unit-overlaps: Ces élèves ont une autre séquence ces semaines-là. Commencez après sa fin, ou annulez-la d’abord.
refused.unit-too-much-work: Une classe peut avoir 1 000 travaux. Retirez-en quelques anciens, ou annulez une séquence terminée.
refused.meeting-too-early: Les séances gardent leur ordre. Choisissez une date après la séance précédente.
refused.meeting-skipped: Cette séance a été sautée. Rétablissez-la avant de la déplacer.
refused.meeting-day-taken: "Le jour de cette séance est passé : elle ne peut pas être rétablie. Sa fiche reste à votre disposition."
