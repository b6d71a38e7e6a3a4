# Model-made, and not yet read by a native speaker.
task.play:
  one: Jouer une partie de {{.game}}
  other: Jouer {{.n}} parties de {{.game}}
task.play@marble:
  one: Jouer une partie du {{.game}}
  other: Jouer {{.n}} parties du {{.game}}
task.beat: Battre {{.name}} (niveau {{.level}}) au {{.game}}
task.beat@avalanche: Battre {{.name}} (niveau {{.level}}) à {{.game}}
task.beat@oware: Battre {{.name}} (niveau {{.level}}) à l’{{.game}}
groups.filter: Afficher un groupe
groups.whole-class: Toute la classe
groups.named: "Groupe : {{.name}}"
groups.title: Groupes
groups.lead: Donnez du travail à un groupe, formez ses binômes ou consultez son suivi. Un élève peut être dans plusieurs groupes. Les élèves ne les voient jamais.
groups.new: Nouveau groupe
groups.name: Nom du groupe
groups.make: Créer ce groupe
groups.change: Modifier
groups.delete: Supprimer ce groupe
groups.delete-detail: Tout le travail donné au groupe est retiré, y compris celui d’une séquence. Ses élèves gardent tout ce qu’ils ont fait.
groups.suggested: Groupes suggérés
groups.none-suggested: Aucun pour l’instant. Des groupes sont suggérés quand les scores d’un bilan, de jeu ou de calcul, diffèrent, ou quand des élèves répètent la même erreur.
groups.shared-mistake: "Une erreur en commun : {{.mistake}}"
groups.latest-check-up: Dernier bilan
groups.latest-number-check: Dernier bilan de calcul
groups.latest-number-check-older: Dernier bilan de calcul avec tours
groups.scores: "{{.check}} : de {{.low}} à {{.high}} sur {{.all}}"
groups.same-score: "{{.check}} : {{.score}} sur {{.all}}"
groups.gap: "La première compétence que la plupart n’ont pas montrée : {{.skill}}"
groups.name-mango: Mangue
groups.name-cherry: Cerise
groups.name-lemon: Citron
groups.name-plum: Prune
groups.name-melon: Melon
groups.name-peach: Pêche
groups.name-papaya: Papaye
groups.name-fig: Figue
work.title: Qui a fait quoi
work.new: "Donner du travail : à qui, et pour quand"
work.more: Autres façons de donner du travail
work.others: "Autres travaux, qui ne sont pas cochés ici : {{.count}}"
work.new-lead: "Les élèves voient le travail dès sa date de début. Les défis et les parties comptent à partir de ce jour : vous pourrez donc les redonner plus tard."
work.assign: Donner
work.assign-pupil: Donner du travail
work.for: Pour
work.start: Début
work.games: Parties à jouer
work.no-game: Aucune
work.games-count: Une partie jouée à partir d’un plateau préparé ne compte pas, pas plus qu’une partie abandonnée ou arrêtée avant {{.moves}} coups. Une victoire doit être jouée jusqu’au bout, sans règles maison.
work.none: Aucun travail en attente aujourd’hui.
work.later: Commence plus tard ({{.count}})
work.finished: Fait par tous ({{.count}})
work.late: En retard
work.done-of: "Fait : {{.done}} sur {{.all}}"
work.from: À partir du {{.date}}
work.from-to: Du {{.start}} au {{.due}}
work.not-yet: Pas encore ({{.count}})
work.done: Fait ({{.count}})
work.hidden: Ces élèves le verront à sa date de début.
work.of-unit: Ce travail fait partie d’une séquence. Pour le modifier, déplacez ou sautez sa séance.
work.withdraw: Retirer ce travail
work.copy: Copier dans une autre classe
work.copy-detail: La copie vaut pour toute cette classe, aux mêmes dates.
work.copy-to: Classe
work.copy-now: Copier
today.all-done: Tout est fait pour aujourd’hui !
today.list: Le travail du jour
today.more: Encore {{.count}}
today.go-on: Et ensuite ?
done.assigned: Travail donné.
done.withdrawn: Travail retiré. Les élèves gardent ce qu’ils ont fait.
done.copied: Copié dans cette classe.
done.group-deleted: Le groupe est supprimé.
refused.group-name-taken: Cette classe a déjà un groupe de ce nom.
refused.too-many-groups: Une classe peut avoir 30 groupes. Supprimez-en un d’abord.
refused.empty-group: Cochez au moins un élève.
refused.no-task: Choisissez au moins un travail dans la liste.
refused.due-before-start: L’échéance ne peut pas précéder le début.
refused.too-many-assignments: Une classe peut avoir 1 000 travaux. Retirez-en d’abord quelques anciens.
refused.assignee-gone: Ce groupe ou cet élève n’est plus dans cette classe. Choisissez de nouveau à qui donner le travail.
