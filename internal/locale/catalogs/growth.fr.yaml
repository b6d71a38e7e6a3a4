# Model-made, and not yet read by a native speaker.
growth.link: Progrès et bilans pour les familles
growth.title: Progrès, {{.date}}
growth.home-reports: Bilans pour les familles
growth.certificates: Diplômes
growth.a-page-each: Une page par enfant, dans la langue choisie pour lui sous « Élèves », sinon dans celle de la classe, sinon dans la vôtre.
growth.no-certificate: "Pas encore de leçon terminée, donc pas de diplôme : {{.names}}"
growth.nothing-yet: Personne n’a encore terminé de bilan
growth.assign-checks: Donnez un bilan de jeu ou de calcul avant d’enseigner, puis un autre après.
growth.game-check: Bilan sur le jeu
growth.compared: "Élèves ayant fait un premier bilan puis un autre : {{.n}} sur {{.all}}. Eux seuls sont comparés."
growth.mean: "Score moyen sur {{.most}} : {{.before}} avant, {{.after}} après"
growth.decimal: "{{.whole}},{{.tenths}}"
growth.showing: Élèves ayant montré la compétence
growth.before: Avant
growth.after: Après
growth.higher: "Score en hausse : {{.n}} sur {{.all}}."
growth.unmoved: "Pas de hausse ({{.n}}) :"
growth.full: "Sans faute les deux fois ({{.n}}) :"
growth.no-after: "Pas encore de second bilan ({{.n}}) :"
growth.no-before: "Pas de premier bilan ({{.n}}) :"
growth.time: Temps passé
growth.under-a-minute: moins de 1 min
growth.minutes: "{{.minutes}} min"
growth.hours: "{{.hours}} h {{.minutes}} min"
growth.minutes-alone: "{{.minutes}} min"
growth.hours-alone: "{{.hours}} h {{.minutes}} min"
growth.time-median:
  one: Environ {{.median}}, pour {{.n}} élève.
  other: "Environ {{.median}} par élève : c’est la médiane de {{.n}} élèves."
growth.time-median-short:
  one: Moins d’une minute jusqu’ici, pour {{.n}} élève.
  other: "Moins d’une minute par élève jusqu’ici : c’est la médiane de {{.n}} élèves."
growth.time-range: "Minimum : {{.least}} ; maximum : {{.most}} ; total : {{.total}}."
growth.time-method: C’est une estimation de tout leur temps dans l’application. Elle additionne les intervalles entre deux réponses, sauf ceux de plus de {{.gap}} minutes, et la durée de chaque partie, à raison de {{.move}} secondes par coup au plus. Le travail au projecteur ou avec de vrais haricots n’est pas compté.
growth.method: « Avant » est le premier bilan terminé par l’élève, et « après » son plus récent. Montrer une compétence, c’est en réussir deux défis, du premier coup et sans indice ; après une erreur, le second n’est pas posé et ne rapporte rien. Les défis changent d’un bilan à l’autre, et sont si peu nombreux que le hasard peut faire varier un score. Faute de classe témoin, cette page ne peut pas dire ce qui a causé un changement. Ces bilans sont les nôtres et n’ont pas été essayés avec de vrais élèves.
growth.each-pupil: Temps et scores de chaque élève

home-report.lead: Notre classe apprend le mancala, un jeu où les enfants comptent, additionnent et anticipent.
home-report.work: Ce que votre enfant a fait
home-report.lessons:
  one: A terminé {{.n}} leçon.
  other: A terminé {{.n}} leçons.
home-report.time: A passé environ {{.time}} sur les leçons, les défis et les parties.
home-report.game: Questions sur le jeu
home-report.numbers: Questions sur les nombres
home-report.score: "{{.date}}, bonnes réponses : {{.right}} sur {{.asked}} questions posées"
home-report.only-one: "Votre enfant n’a répondu qu’une fois à ces questions : nous ne pouvons pas encore dire ce qui a changé."
home-report.gained: "Compétences en progrès, réussies sans erreur :"
home-report.unmeasured: "Votre enfant n’a pas encore terminé notre petite série de questions : il n’y a donc pas de score à vous donner."
home-report.caution: "Il s’agit de quelques questions dans un jeu, et non d’une évaluation scolaire. Le hasard peut faire monter ou baisser un score. Une bonne réponse peut amener une question de plus : leur nombre peut donc varier."
home-report.try: "Un jeu à essayer à la maison : {{.game}}"
home-game.last-bean: Le dernier haricot
home-game.last-bean-how: Disposez six gobelets en rond, avec trois haricots dans chacun. Prenez tous les haricots d’un gobelet. Votre enfant montre le gobelet où tombera le dernier. Déposez-les ensuite un par un, en commençant par le gobelet suivant, pour vérifier. Jouez chacun votre tour.
home-game.quick-look: Coup d’œil
home-game.quick-look-how: "Cachez jusqu’à six haricots sous un gobelet. Soulevez-le deux secondes, puis reposez-le. Demandez : « Combien en as-tu vu ? Et avec un de plus ? Et avec un de moins ? » Comptez ensemble pour vérifier. Puis échangez les rôles : à votre enfant de vous interroger."
home-game.two-handfuls: Deux poignées
home-game.two-handfuls-how: "Prenez chacun une petite poignée de haricots et comptez-les. Demandez : « Qui en a le plus ? Combien de plus ? Combien en avons-nous en tout ? » Alignez les haricots sur deux rangées, côte à côte, pour vérifier. Jouez cinq fois."
home-game.hide-some: Les haricots cachés
home-game.hide-some-how: Comptez ensemble dix haricots. Pendant que votre enfant regarde ailleurs, cachez-en quelques-uns dans votre main. Votre enfant compte ceux qui restent et dit combien vous en cachez. Ouvrez la main pour vérifier, puis échangez les rôles. Si dix est trop difficile, commencez par cinq.
home-game.share-out: Tourne, tourne
home-game.share-out-how: "Disposez quatre gobelets en rond. Comptez une grosse poignée de haricots. Demandez : « Si on en met un dans chaque gobelet, combien de tours complets peut-on faire ? Combien de haricots restera-t-il ? » Essayez pour voir. Jouez ensuite avec cinq ou six gobelets."
