# Model-made, and not yet read by a native speaker.
nav.about: À propos de ce site
privacy.title: Confidentialité
privacy.lead: Ce que ce serveur conserve, qui le voit et pendant combien de temps. C’est une description, pas une certification ni un avis juridique.
privacy.demo: Ceci est une démonstration avec des élèves simulés. Ses données sont supprimées à l’arrêt du serveur.
privacy.ask: À qui s’adresser
privacy.nobody-named: Personne n’a été désigné pour ce serveur. Adressez-vous à l’enseignant de la classe, ou à qui vous a donné cette adresse.
privacy.rights: L’enseignant de la classe peut corriger le nom d’un élève, vous remettre une copie de son dossier ou l’effacer. Un invité peut effacer son propre joueur.
privacy.stored: Ce qui est conservé
privacy.stored-pupil: Le nom, l’identifiant scolaire et la classe d’un élève, avec ses noms et classes antérieurs. Son animal, ses images de connexion et le code de sa carte, et ses réglages de langue et de lecture à voix haute.
privacy.stored-work: "Son travail, avec l’heure de chaque élément : réponses, indices et erreurs probables dans les leçons et les défis, coups et résultats des parties, et badges. Les graines et le plateau choisis."
privacy.stored-class: Le nom, les réglages et l’année scolaire d’une classe, ses enseignants actuels et passés, groupes, devoirs, séquences et tournois. La dernière marque de présence ou d’absence de chaque élève, et les réponses à la dernière question de l’enseignant.
privacy.stored-guest: Un invité est quiconque répond ou joue sans classe. Son travail est aussi conservé, avec un surnom et un animal s’il en choisit, et le fait qu’un élève ait dit que ce n’est pas le sien. Lire seulement des pages n’enregistre rien sur le serveur.
privacy.stored-teacher: L’identifiant d’un enseignant, son rôle, sa dernière connexion et ses propres défis, et son nom dans la liste des classes de l’école. Les invitations en cours. S’il a lié un compte de l’école, l’identifiant et l’adresse électronique de ce compte.
privacy.stored-secrets: Les mots de passe, les sessions, les liens à usage unique et le code d’un invité pour un autre appareil, chacun seulement sous forme d’empreinte, qui se vérifie mais ne se lit pas.
privacy.stored-school: Les réglages de l’école, chaque entrée d’un administrateur dans une classe, et un journal d’audit des actions du personnel, comme les connexions, imports, exports et effacements. Le journal ne nomme aucun enfant.
privacy.not-stored: Mancala ne demande ni l’adresse électronique, ni la date de naissance, ni la photo, ni la voix d’un enfant. Si une liste importée a de telles colonnes, elle reste seulement en mémoire, et elles ne sont pas enregistrées, sauf si on les choisit comme nom ou identifiant. Les adresses réseau sont seulement comptées en mémoire, pour freiner les essais au hasard et les afflux de requêtes.
privacy.device: Sur votre appareil, des cookies et le stockage du navigateur retiennent qui est connecté, la dernière classe et le dernier élève, la page où revenir, et des réglages comme la langue et le son. L’un marque l’appareil, pour compter les codes erronés.
privacy.seen: Qui le voit
privacy.seen-teachers: Les enseignants d’une classe voient tout ce qui est conservé sur ses élèves, et peuvent l’exporter et l’imprimer. Les autres enseignants, non. Aucun enseignant ne voit le travail d’un invité, sauf si un élève le revendique ou s’il s’agit d’une partie avec un élève.
privacy.seen-admins: Les administrateurs voient le personnel, le journal d’audit, le nom et l’effectif de chaque classe, et les noms et identifiants des élèves quand ils importent des listes ou consultent les départs. Pour voir le travail des élèves, ils rejoignent la classe, ce que ses enseignants voient. Ils peuvent aussi réinitialiser le mot de passe d’un enseignant, ce qui est consigné.
privacy.seen-classmates: Les camarades voient le prénom, les initiales et l’animal des autres, qui est là, les parties qu’ils jouent ensemble, et le classement des tournois sauf si l’enseignant le masque. Toute autre personne qui rejoint une partie par son lien voit l’animal et les coups.
privacy.seen-code: Quiconque a le code d’une classe ouverte voit les prénoms, initiales et animaux de ses élèves. La carte d’un élève, ou le code et ses images, permet de se connecter en son nom. Si l’enseignant désactive les images, le code suffit.
privacy.seen-operator: La personne qui gère le serveur peut lire sa base de données et ses sauvegardes, que Mancala ne chiffre pas, et peut tenir ses propres journaux réseau. Si l’adresse de cette page ne commence pas par https, la connexion n’est pas chiffrée non plus.
privacy.others: Autres services
privacy.no-tracking: Les pages ne chargent rien d’un autre site. Il n’y a ni publicité, ni pistage, ni messagerie, et rien n’est envoyé aux auteurs de Mancala.
privacy.voices: La lecture à voix haute utilise les voix du navigateur. Elle en prend une en ligne si l’enseignant l’a choisie, ou si celles de l’appareil manquent, sont robotiques ou échouent. Le navigateur envoie alors le texte, qui peut contenir des prénoms, à l’éditeur de cette voix.
privacy.provider: Les enseignants peuvent se connecter par {{.host}}. Ce service sait quand ils le font, et transmet à ce serveur leur identifiant, leur nom et leur adresse électronique. Mancala ne lui envoie rien sur les élèves.
privacy.no-provider: Ce serveur n’utilise aucun service de connexion extérieur.
privacy.kept: Combien de temps ce serveur le conserve
privacy.classes-stay: Les élèves et leur travail sont conservés jusqu’à ce qu’un enseignant les efface. Retirer un élève ou archiver une classe n’efface rien.
privacy.classes-expire: Une classe archivée est effacée, avec ses élèves et leur travail, après {{.period}}. Le personnel doit d’abord avoir été averti pendant {{.warning}}, ce qui peut retarder l’effacement. Les autres élèves, même retirés, sont conservés jusqu’à ce qu’un enseignant les efface.
privacy.guests-stay: Un invité est conservé jusqu’à ce qu’il efface son joueur.
privacy.guests-expire: Un invité est effacé après {{.period}} sans jouer.
privacy.staff-stay: Le compte d’un enseignant est conservé jusqu’à ce qu’un administrateur le supprime. Son identifiant reste dans le journal d’audit, qui n’expire pas.
privacy.backups: Le serveur est réglé pour faire une sauvegarde chaque jour où il tourne, et pour en garder {{.period}}. Les données effacées y restent jusqu’à leur remplacement.
privacy.no-backups: Ce serveur ne fait pas de sauvegarde quotidienne. Les anciennes, et la copie faite avant chaque mise à niveau, restent jusqu’à ce que quelqu’un les supprime.
privacy.copies: L’effacement n’atteint pas les exports, impressions ou autres copies faites par le personnel, ni une base de données remplacée lors d’une restauration. Une partie jouée avec quelqu’un d’autre reste à cette personne, sans le nom.
privacy.sessions: La session d’un élève prend fin après {{.pupil}}. Celle d’un enseignant, après {{.idle}} d’inactivité ou {{.longest}} en tout. Un appareil oublie ses invités après {{.guest}} sans utilisation.
privacy.hours:
  one: "{{.n}} heure"
  other: "{{.n}} heures"
privacy.days:
  one: "{{.n}} jour"
  other: "{{.n}} jours"
privacy.months:
  one: "{{.n}} mois"
  other: "{{.n}} mois"
a11y.title: Accessibilité
a11y.lead: Ce qui a été testé, et ce qui ne l’a pas été. Tous les tests sont automatiques. Personne n’a audité ni certifié Mancala, qui ne se déclare conforme à aucune norme.
a11y.using: Façons de l’utiliser
a11y.use-keys: Au clavier, Tab et Entrée atteignent et valident chaque réponse. Sur un plateau, 1 à 6 jouent un trou, les flèches en font le tour, B le lit au lecteur d’écran, et Échap passe l’animation.
a11y.use-speech: Le bouton haut-parleur lit la page de l’enfant à voix haute, si l’appareil a une voix pour la langue. Chaque étape d’une leçon montre aussi sa consigne en images.
a11y.use-settings: Les pages suivent les réglages de l’appareil pour le mode sombre et la réduction des animations. Aucune réponse ni aucun coup n’a de compte à rebours.
a11y.tested: Ce qui a été testé
a11y.tested-rules: "Chaque type de page est vérifié dans Chromium par axe-core, avec ses règles pour les niveaux A et AA des WCAG 2.2 : en clair à la taille d’un ordinateur, et en clair et en sombre à celle d’un téléphone. Un tel outil ne trouve qu’une partie des obstacles."
a11y.tested-keys: Les leçons du parcours principal, des défis et une partie entière sont menés à bout au clavier seul. Après chaque réponse, le test vérifie le focus et le texte fourni aux lecteurs d’écran.
a11y.tested-fit: "Sur chaque type de page, on cherche les mots coupés, dans la langue la plus longue : aux tailles de téléphones, de tablettes et d’un ordinateur, à 320 pixels de large, et dans la place que laisse un zoom à 200 %."
a11y.tested-motion: Avec les animations réduites, aucune graine ne vole sur le plateau.
a11y.tested-no-reading: Un enfant simulé qui ne lit rien termine les leçons de base, en suivant la main qui montre et en devinant.
a11y.tested-speech: La lecture à voix haute est vérifiée avec des substituts des voix des navigateurs.
a11y.tested-browsers: "Des leçons et des parties sont aussi jouées de trois autres façons : sans scripts ; dans Firefox et WebKit ; et dans Chromium privé des fonctions qui manquent aux vieilles tablettes."
a11y.untested: Ce qui n’a pas été testé
a11y.untested-people: Aucun enfant, aucun enseignant et aucune personne handicapée n’a participé aux tests.
a11y.untested-aids: Aucun vrai lecteur d’écran ni aucune vraie voix n’a été écouté. Les plages braille, contacteurs, commandes vocales, loupes et modes à contraste élevé n’ont pas été essayés.
a11y.untested-staff: Les pages des enseignants n’ont pas été parcourues au clavier seul, et l’accessibilité des fichiers exportés n’a pas été vérifiée.
a11y.untested-devices: Rien n’a été essayé sur une vraie tablette, un vrai téléphone ou une vraie imprimante.
a11y.untested-languages: Les traductions fournies avec Mancala sont faites par un modèle, et aucun locuteur natif ne les a relues.
a11y.barrier: Si quelque chose vous bloque
a11y.tell: Dites-le à l’enseignant de la classe, ou à la personne qui gère ce serveur. Précisez la page, et l’appareil ou l’aide que vous utilisez.
