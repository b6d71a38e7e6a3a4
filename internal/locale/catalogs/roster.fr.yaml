# Model-made, and not yet read by a native speaker.
roster.too-large: Ce fichier est trop gros. Une liste de classe peut faire 5 Mo au plus, ou 50 Mo une fois le classeur décompressé.
roster.too-many: "Il y a trop d’élèves. Une classe peut en avoir 500 au plus : répartissez la liste en plusieurs classes."
roster.unreadable: Nous ne pouvons pas lire ce fichier sans déformer les noms. Dans votre tableur, enregistrez-le en « CSV UTF-8 » ou en classeur Excel (.xlsx) sans mot de passe, ou collez les noms.
roster.web-page: Ce fichier est une page web ou un document, même si son nom finit par .xls. Ouvrez-le dans votre tableur et enregistrez-le en « CSV UTF-8 » ou en classeur Excel (.xlsx), ou collez les noms.
roster.empty: Nous n’avons trouvé aucun nom dans cette liste.

roster.doubt-names: Nous n’avons pas su quelle colonne contient les noms. Intitulez-la « Nom », ou choisissez-la dans l’aperçu.
roster.doubt-order: "La liste n’a pas d’en-tête : nous avons lu le prénom, puis le nom. Vérifiez que c’est juste."
roster.doubt-last-first: L’en-tête indique que le nom de famille vient en premier, mais aucune virgule ne montre où il finit. Nous avons gardé chaque nom tel qu’il est écrit.
roster.doubt-header: Nous ne savons pas bien quelle ligne est l’en-tête. Vérifiez qu’il ne manque aucun élève en haut de la liste.
roster.doubt-columns: "Aucun intitulé n’indique où sont les noms : nous nous sommes fiés au contenu des colonnes. Vérifiez que les noms sont complets et dans le bon ordre."
roster.doubt-last-names: Nous n’avons pas trouvé de noms de famille, mais la colonne voisine des prénoms les contient peut-être. Dans ce cas, choisissez-la dans l’aperçu.
roster.doubt-half-names: "La colonne des noms de famille est vide : nous n’avons lu que les prénoms."
roster.doubt-status: "Certains élèves ont un statut que nous ne connaissons pas : nous les avons gardés. Ignorez ceux qui sont partis."
roster.doubt-rounded-ids: "Un tableur a arrondi certains identifiants scolaires, comme dans 2.027E+11 : nous les avons écartés. Pour les garder, mettez cette colonne au format texte et exportez de nouveau la liste."
roster.doubt-ids: Deux élèves ont le même identifiant scolaire. Nous ne l’avons gardé que pour le premier.

roster.skip-title: Un titre au-dessus de la liste
roster.skip-header: L’en-tête répété
roster.skip-no-name: Pas de nom
roster.skip-not-pupil: Une ligne du carnet de notes, pas un élève
roster.skip-adult: Membre du personnel ou de la famille, d’après la liste
roster.skip-gone: N’est plus inscrit, d’après la liste
roster.skip-repeat: Même élève et même identifiant qu’une ligne précédente
roster.skip-long: Un nom ou un identifiant de plus de 80 caractères
roster.skipped-row: "Ligne {{.line}} ignorée : {{.text}} ({{.reason}})"

roster.hidden:
  one: Nous avons écarté {{.n}} ligne masquée ou filtrée dans le classeur.
  other: Nous avons écarté {{.n}} lignes masquées ou filtrées dans le classeur.
roster.sheet: Nous avons lu la feuille « {{.sheet}} ».
roster.column: Colonne {{.number}}
roster.column-headed: "Colonne {{.number}} : {{.heading}}"
roster.header: En-tête
roster.no-header: Pas d’en-tête
roster.row: "Ligne {{.line}} : {{.text}}"
roster.no-column: Aucune
roster.first: Prénom, ou nom complet
roster.last: Nom de famille
roster.second-last: Second nom de famille
roster.id: Identifiant scolaire
