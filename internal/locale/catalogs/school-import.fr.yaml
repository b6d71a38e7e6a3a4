# Model-made, and not yet read by a native speaker.
school.import: Importer
done.school-imported: La liste de l’école est enregistrée.
done.school-imported-partly: La liste de l’école est enregistrée, sauf les lignes sans réponse. Importez-la de nouveau pour y répondre.
audit.import.school: A importé la liste de l’école
audit.import.new-year: A commencé une nouvelle année
audit.import.school-class: A modifié les élèves d’une classe d’après la liste de l’école
audit.import.moved-out: A transféré des élèves hors d’une classe d’après une liste
audit.import.class-ended: A archivé une classe pour la nouvelle année
audit.sharing.listed: A confié une classe à un enseignant d’après la liste de l’école
preview.moving-count: "Arrivent ici avec leur travail : {{.count}}"
preview.move-and-add: Déplacer et ajouter les élèves

school-list.class: Classe
school-list.teacher: Enseignant
school-list.too-large: Ce fichier est trop gros. La liste de l’école peut faire jusqu’à 5 Mo, ou 50 Mo une fois décompressée.
school-list.too-many: Cette liste est trop longue. Elle peut compter jusqu’à 10 000 élèves et 1 000 classes, sur 20 000 lignes d’un tableau ou 200 000 par fichier d’un zip.
school-list.no-class-column: Nous n’avons trouvé aucune colonne de classes. La liste doit avoir une ligne d’en-tête, avec « Classe » au-dessus de la classe de chaque élève.
school-list.no-name-column: Nous n’avons trouvé aucune colonne de noms d’élèves. Intitulez-la « Nom ».
school-list.no-pupils: Cette liste n’a aucun élève actuellement dans une classe. Vérifiez qu’elle concerne cette année ou la prochaine.
school-list.bundle-files: Un zip OneRoster doit contenir users.csv, classes.csv et enrollments.csv, et il en manque au moins un. Envoyez toute autre liste en CSV ou xlsx, sans zip.
school-list.bundle-twice: Ce zip contient plusieurs exports. Ne compressez que celui que vous voulez.
school-list.bundle-columns: Il manque un en-tête à la première ligne d’un fichier de ce zip. users.csv doit avoir sourcedId, givenName et familyName ; classes.csv, sourcedId et title ; enrollments.csv, classSourcedId, userSourcedId et role.
school-list.bundle-broken: Ce zip est endommagé, protégé par un mot de passe, ou contient un CSV incomplet. Exportez-le de nouveau, sans mot de passe.
school-list.bundle-resaved: Ce zip a une date qui ne commence pas par l’année, comme 2027-07-31, ou un identifiant arrondi, comme 2.027E+11. Exportez-le de nouveau, sans enregistrer ses fichiers depuis un tableur.
school-list.skip-no-class: Dans aucune classe
school-list.skip-same-id: Même identifiant qu’une ligne précédente
school-list.doubt-status: Certains élèves ont un statut inconnu, nous les avons donc gardés. Retirez de la liste ceux qui sont partis.
school-list.doubt-no-ids: Tous les élèves n’ont pas d’identifiant. Un élève sans identifiant est reconnu par son nom dans sa classe, et nous demandons avant de le déplacer.
school-list.doubt-row-numbers: "Beaucoup d’élèves ont le même identifiant : nous avons pris cette colonne pour des numéros de ligne et l’avons ignorée."
school-list.doubt-enrolments: Certaines inscriptions citent une personne ou une classe absente du zip. Nous les avons ignorées.
school-list.doubt-changes-only: "Ce zip indique qu’il ne contient que des changements : un élève qui y manque n’est donc pas considéré comme parti. Un export complet (bulk) est plus sûr."

school-import.title: Importer toutes les classes
school-import.file: La liste de l’école
school-import.file-detail: CSV ou Excel (.xlsx) avec les colonnes Nom et Classe et, si vous les avez, ID et Enseignant. Ou un zip OneRoster. D’un élève, nous gardons le nom, l’identifiant et la classe.
school-import.paste: Ou collez des lignes d’un tableur
school-import.purpose: À quoi sert cette liste ?
school-import.update: Mettre à jour les classes de cette année
school-import.update-detail: Crée les nouvelles classes, ajoute et déplace des élèves. Personne n’est retiré.
school-import.new-year: Commencer une nouvelle année
school-import.new-year-detail: Archive les anciennes classes. Les élèves qui reviennent passent dans leur nouvelle classe, avec leur travail et leur carte.
school-import.year: Pour une nouvelle année, son nom
school-import.year-name: Donnez à la nouvelle année un nom de 80 caractères au plus, comme 2027-28. Rien n’est enregistré.
school-import.year-unchosen: Vous avez nommé une nouvelle année sans choisir « Commencer une nouvelle année ». Choisissez cette option, ou effacez le nom.
school-import.this-year: "Cette année : {{.name}}"
school-import.started: "Début : {{.date}}"
school-import.will-start: Ceci commence l’année « {{.name}} ».
school-import.export-first: "Le travail suit chaque élève : les rapports des anciennes classes ne le montreront plus. Les enseignants qui veulent ces rapports doivent d’abord les exporter."
school-import.no-change: Cette liste ne change aucune classe ni aucun élève.
school-import.questions: Le même enfant, ou un autre ?
school-import.questions-detail: Chacune de ces lignes a le nom ou l’identifiant d’un élève connu, mais pas les deux. Une ligne sans réponse est ignorée, et nous redemanderons au prochain import.
school-import.questions-new-year: Répondez avant de commencer l’année. Un élève qui revient et dont la ligne est ignorée reste dans une classe archivée, et ne peut pas se connecter tant qu’un autre import ne l’a pas déplacé.
school-import.same-names: "Sans réponse de ma part, si un seul élève porte ce nom, c’est le même enfant (lignes : {{.count}})"
school-import.no-answer: Pas encore de réponse
school-import.same-as: Le même enfant que {{.name}}
school-import.more: "Non affichés : {{.count}}. Enregistrez, puis importez de nouveau la liste pour voir la suite."
school-import.teachers: "Enseignants à associer à un compte : {{.count}}"
school-import.teachers-detail: Le compte choisi aura leurs classes et verra le travail de ces élèves. Les prochains imports retiendront votre choix.
school-import.nobody: Personne pour l’instant
school-import.new-class: Nouvelle classe
school-import.new: Nouveaux
school-import.moved: Arrivent
school-import.stay: Restent
school-import.column: "« {{.heading}} » : {{.use}}"
school-import.start: Commencer l’année
school-import.save: Tout enregistrer
school-import.stale: "Des classes ou des élèves ont changé depuis cet aperçu : en voici un nouveau. Rien n’est encore enregistré."
school-import.class-too-full: Cette liste mettrait plus de 500 élèves dans une classe. Vérifiez sa colonne de classes. Rien n’est enregistré.
school-import.year-needs-all: Ce zip ne contient que des changements. Une nouvelle année demande un export complet (bulk).
school-import.many-moves: "Cette liste déplace la plupart des élèves : rien n’est enregistré. Si c’est celle de l’an dernier, exportez-en une nouvelle. Si c’est celle de l’an prochain, utilisez --new-year NAME. Pour l’enregistrer telle quelle, utilisez --allow-many-moves."
school-import.same-classes: "Cette liste semble être celle de cette année : presque tous les élèves y sont dans leur classe actuelle. Rien n’est enregistré. Retirez --new-year ou, si vos classes gardent leur nom, ajoutez --allow-same-classes."

school-report.many-moves: "Cette liste déplace la plupart des élèves. Si c’est celle de l’an prochain, commencez plutôt une nouvelle année : sinon, ils rejoindront des classes qui ont encore les devoirs de l’an dernier."
school-report.same-classes: "Cette liste semble être celle de cette année : presque tous les élèves y sont dans leur classe actuelle. Une nouvelle année archiverait quand même ces classes, et mettrait fin à leurs codes et à leurs devoirs."
school-report.second-class: Cette liste crée une deuxième classe nommée « {{.name}} », car elle ne ressemble pas à celle qui existe. Vérifiez que c’est la liste de cette année.
school-report.started-already: "L’année « {{.name}} » est déjà commencée : cette liste n’archive rien."
school-report.in-class: "{{.name}} ({{.class}})"
school-report.move: "{{.name}}, de {{.from}} vers {{.class}}"
school-report.known-as: "{{.name}}, ici {{.other}}"
school-report.made: "Nouvelles classes : {{.count}}"
school-report.stay: "Élèves qui restent : {{.count}}"
school-report.added: "Nouveaux élèves : {{.count}}"
school-report.added-detail: Il faut à chacun une carte, que son enseignant imprime.
school-report.moved: "Élèves qui changent de classe : {{.count}}"
school-report.moved-detail: Ils gardent leur travail, leur carte et leurs images.
school-report.leavers: "Départs, absents de cette liste : {{.count}}"
school-report.not-returned: "Élèves restés dans les anciennes classes : {{.count}}"
school-report.leavers-detail: Un import n’efface personne. Ils restent dans leur classe avec leur travail, et peuvent se connecter sauf si elle est archivée ou si leur enseignant les retire. Si l’école a fixé une durée de conservation, elle s’applique aux classes archivées.
school-report.untaught: "Classes sans enseignant : {{.count}}"
school-report.untaught-detail: Personne ne peut imprimer leurs cartes tant qu’un administrateur, ou un prochain import, ne leur donne pas un enseignant.
school-report.joining: "Enseignants ajoutés à une classe : {{.count}}"
school-report.joining-detail: "Ils verront le travail de ses élèves."
school-report.kept-off: "Enseignants retirés d’une classe : {{.count}}"
school-report.kept-off-detail: "La liste les nomme encore, mais ne les y remet pas. Les enseignants de la classe peuvent le faire dans ses réglages."
school-report.closed: "Classes de la liste qui sont archivées : {{.count}}"
school-report.closed-detail: "Elles restent archivées : leurs élèves ne peuvent pas se connecter."
school-report.renamed: "Inscrits sous un autre nom : {{.count}}"
school-report.renamed-detail: Nous les avons pris pour le même enfant. Ils gardent le nom qu’ils ont ici, que leur enseignant peut changer.
school-report.same-id: "Élèves qui partagent un identifiant : {{.count}}"
school-report.same-id-detail: "Leurs noms diffèrent : nous les avons pris pour des enfants différents."
school-report.removed: "Retirés par leur enseignant : {{.count}}"
school-report.removed-detail: Ils restent hors de cette classe jusqu’à ce que leur enseignant les y remette.
school-report.repeats: "Secondes lignes d’un même élève : {{.count}}"
school-report.repeats-detail: "Une autre ligne désigne le même élève, comme après une fusion : celles-ci sont ignorées."
school-report.ended: "Classes à archiver : {{.count}}"
school-report.ended-detail: Leurs codes cessent de fonctionner, et les parties organisées par leurs enseignants s’arrêtent. Un enseignant peut en rouvrir une dans ses réglages.
school-report.several: "Inscrits dans plusieurs classes : {{.count}}"
school-report.several-detail: Ici, un élève est dans une seule classe. Ceux-ci vont dans celle qui est indiquée.
school-report.unlisted: "Classes absentes de cette liste : {{.count}}"
school-report.unlisted-detail: Elles restent ouvertes.
school-report.skipped: "Lignes ignorées : {{.count}}"
school-report.skipped-detail: Elles n’ajoutent ni ne déplacent personne. Dans un zip, ce sont des lignes de users.csv.
