id: oware-threats
rules: oware
unit: strategy
icon: shield
title:
  en: Threats and defence
  es: Amenazas y defensa
  fr: Menaces et défense
  sw: Hatari na kujilinda
  ar: التَّهْدِيدُ وَالدِّفَاعُ
steps:
  - id: pip-captures
    position: 2,1,0,4,0,3,14,0,3,0,4,3,0,14:N
    goal: watch
    moves: 5
    say:
      en: Your houses with 1 or 2 are in danger if Pip can reach them. Watch.
      es: Tus hoyos con 1 o 2 peligran si Pip llega a ellos. Mira.
      fr: Tes cases qui en ont 1 ou 2 sont en danger si Pip peut y arriver. Regarde.
      sw: Mashimo yako yenye 1 au 2 yako hatarini Pip akiyafikia. Tazama.
      ar: دارك التي فيها بذرة واحدة أو بذرتان في خطر إذا استطاع بيب الوصول إليها. شاهد.
    then:
      en: Before you move, count where each of Pip’s houses ends.
      es: Antes de jugar, cuenta dónde termina cada hoyo de Pip.
      fr: Avant de jouer, compte où finit chaque case de Pip.
      sw: Kabla ya kucheza, hesabu kila shimo la Pip linaishia wapi.
      ar: قبل أن تلعب، احسب أين تنتهي نقلة كل دار من ديار بيب.
    claims: {captured: 5}
  - id: spot-it
    position: 0,3,2,0,1,4,14,2,0,3,0,4,0,15:S
    goal: threatened
    say:
      en: Pip is ready to capture one of your houses. Tap it.
      es: Pip está a punto de capturar uno de tus hoyos. Tócalo.
      fr: Pip est prêt à capturer une de tes cases. Touche-la.
      sw: Pip yuko tayari kula shimo lako moja. Liguse.
      ar: بيب مستعد لأسر ما في إحدى ديارك. المسها.
    then:
      en: Pip’s last seed would make 3 there.
      es: Con la última de Pip quedarían 3 ahí.
      fr: La dernière graine de Pip y ferait 3.
      sw: Mbegu ya mwisho ya Pip ingefanya 3 hapo.
      ar: آخر بذرة من بيب ستجعل العدد هناك 3.
    claims: {threats: 1, answer: 2}
  - id: move-away
    position: 4,1,2,0,0,2,15,1,0,4,4,0,0,15:S
    goal: defend
    say:
      en: One way to defend is to run. Move the seeds that are in danger.
      es: Una forma de defenderte es huir. Mueve las semillas que peligran.
      fr: Pour te défendre, tu peux fuir. Déplace les graines en danger.
      sw: Njia moja ya kujilinda ni kukimbia. Hamisha mbegu zilizo hatarini.
      ar: الهرب طريقة للدفاع. انقل البذور التي في خطر.
    then:
      en: Your seeds are out of danger.
      es: Tus semillas están fuera de peligro.
      fr: Tes graines sont à l’abri.
      sw: Mbegu zako zimetoka hatarini.
      ar: ابتعدت بذورك عن الخطر.
    claims: {solutions: 1, first: 2}
  - id: top-up
    position: 2,3,5,0,2,0,12,5,0,1,1,0,5,12:S
    goal: defend
    say:
      en: Running will not work here. Make the house in danger too full to capture.
      es: Aquí huir no sirve. Llena el hoyo en peligro para que no se pueda capturar.
      fr: Ici, fuir ne marche pas. Remplis la case en danger pour empêcher la capture.
      sw: Kukimbia hakufai hapa. Jaza shimo lililo hatarini ili lisiweze kuliwa.
      ar: لن ينفع الهرب هنا. زِد بذور الدار المهدَّدة حتى يتعذّر أسرها.
    then:
      en: It has 3 now, so Pip’s seed would make 4.
      es: Ahora tiene 3, así que con la de Pip serían 4.
      fr: Elle en a 3, alors la graine de Pip ferait 4.
      sw: Sasa lina 3, kwa hiyo ya Pip ingefanya 4.
      ar: فيها 3 الآن، وبذرة بيب ستجعلها 4.
    claims: {solutions: 1, first: 2}
  - id: spoil
    position: 5,0,0,1,0,5,11,5,0,0,0,5,5,11:S
    goal: defend
    say:
      en: Or spoil Pip’s aim. Add a seed to the house that Pip wants to play.
      es: O arruina su puntería. Añade una semilla al hoyo que Pip quiere jugar.
      fr: Ou bien, fais rater Pip. Ajoute une graine à la case qu’il veut jouer.
      sw: Au haribu shabaha ya Pip. Ongeza mbegu kwenye shimo analotaka kucheza.
      ar: أو أفسد خطة بيب. أضف بذرة إلى الدار التي يريد أن يلعبها.
    then:
      en: With one more seed, Pip’s move goes too far.
      es: Con una semilla más, la jugada de Pip se pasa de largo.
      fr: Avec une graine de plus, le coup de Pip va trop loin.
      sw: Kwa mbegu moja zaidi, mwendo wa Pip unapitiliza.
      ar: ببذرة زائدة، تتجاوز نقلة بيب هدفها.
    claims: {solutions: 1, first: 6}
  - id: take-aim
    position: 0,2,4,2,0,0,14,5,1,0,2,0,3,15:S
    goal: threaten
    say:
      en: Now you attack. Find the move that gets a capture ready.
      es: Ahora atacas tú. Busca la jugada que prepara una captura.
      fr: À toi d’attaquer. Trouve le coup qui prépare une capture.
      sw: Sasa shambulia wewe. Tafuta mwendo wa kujiandaa kula.
      ar: الآن هاجم أنت. ابحث عن النقلة التي تمهّد للأسر.
    then:
      en: Now Pip is the one who must watch out.
      es: Ahora es Pip quien debe tener cuidado.
      fr: Maintenant, c’est à Pip de faire attention.
      sw: Sasa Pip ndiye anayepaswa kujihadhari.
      ar: الآن على بيب أن يحذر.
    claims: {solutions: 1}
  - id: no-way-out
    position: 0,0,2,2,2,4,14,0,2,5,0,3,0,14:S
    goal: trap
    say:
      en: Find the move after which you can capture, whatever Pip does.
      es: Busca la jugada tras la que podrás capturar, haga lo que haga Pip.
      fr: Trouve le coup après lequel tu peux capturer, quoi que fasse Pip.
      sw: Tafuta mwendo utakaokuwezesha kula, hata Pip afanye nini.
      ar: ابحث عن النقلة التي تستطيع بعدها أن تأسر، مهما فعل بيب.
    then:
      en: Whatever Pip plays, you have a capture.
      es: Juegue lo que juegue Pip, tienes una captura.
      fr: Quoi que Pip joue, tu as une capture.
      sw: Hata Pip acheze vipi, unaweza kula.
      ar: مهما لعب بيب، تستطيع أن تأسر.
    claims: {solutions: 1}
