id: ages-8-11
rules: marble
level: 2
minutes: {together: 10, tablets: 20, beans: 15}
title:
  en: Calculating and reasoning, ages 8 to 11
  es: Calcular y razonar, de 8 a 11 años
  fr: Calculer et raisonner, de 8 à 11 ans
  sw: Kukokotoa na kufikiri, miaka 8 hadi 11
  ar: الحساب والاستدلال، من 8 إلى 11 سنة
about:
  en: Mental addition, differences, missing parts, division with a remainder, and giving reasons.
  es: Sumas mentales, diferencias, partes que faltan, división con resto y dar razones.
  fr: Addition mentale, écarts, compléments, division avec reste et justification.
  sw: Kujumlisha kichwani, tofauti, sehemu zinazokosekana, kugawanya kwa baki, na kutoa sababu.
  ar: الجمع الذهني، والفروق، والأجزاء الناقصة، والقسمة مع باقٍ، والتعليل.
meetings:
  - id: count-in-chunks
    week: 1
    title:
      en: Count in chunks
      es: Contamos por tramos
      fr: Compter par paquets
      sw: Kuhesabu kwa mafungu
      ar: العدّ بالأجزاء
    aim:
      en: Pupils learn to sow, and split a number into parts to find where a move ends.
      es: Los estudiantes aprenden a sembrar y descomponen un número para hallar dónde termina una jugada.
      fr: Les élèves apprennent à semer, et décomposent un nombre pour trouver où finit un coup.
      sw: Wanafunzi wanajifunza kupanda, na kugawa namba katika sehemu ili kujua mwendo unaishia wapi.
      ar: يتعلّم التلاميذ التوزيع، ويجزّئون العدد ليعرفوا أين تنتهي النقلة.
    project: {lesson: corner, step: past-their-large-hole}
    ask:
      - moves: 6
        claims: {lifted: 9, landing: 1}
        say:
          en: We drop one marble in each hole, and jump over Pip’s large hole. Where do the 9 from the sixth hole end?
          es: Dejamos una canica en cada hoyo y saltamos el hoyo grande de Pip. ¿Dónde terminan las 9 del sexto hoyo?
          fr: Nous posons une bille par trou, et sautons le grand trou de Pip. Où finissent les 9 du sixième trou ?
          sw: Tunaweka gololi moja kila shimo, na kuruka shimo kubwa la Pip. Gololi 9 za shimo la sita zinaishia wapi?
          ar: نضع بلية في كل حفرة، ونقفز فوق حفرة بيب الكبيرة. في الحفرة السادسة 9 بليات، فأين تنتهي؟
        answer:
          en: In our second hole. Take predictions, then go on a marble at a time.
          es: En nuestro segundo hoyo. Escucha las predicciones y avanza canica a canica.
          fr: Dans notre deuxième trou. Recueillez les prévisions, puis avancez bille par bille.
          sw: Kwenye shimo la pili upande wetu. Sikiliza utabiri, kisha endelea gololi moja moja.
          ar: في الحفرة الثانية من صفنا. اسمع التوقعات، ثم تقدّم بلية بلية.
      - moves: 6
        claims: {lifted: 9, stops: 1}
        say:
          en: How could you know without counting in ones?
          es: ¿Cómo saberlo sin contar de uno en uno?
          fr: Comment le savoir sans compter de un en un ?
          sw: Ungejuaje bila kuhesabu moja moja?
          ar: كيف تعرفون ذلك دون العدّ واحدة واحدة؟
        answer:
          en: "Our large hole, the whole far row, and the rest: 1 + 6 + 2 = 9."
          es: "Nuestro hoyo grande, toda la otra fila y el resto: 1 + 6 + 2 = 9."
          fr: "Notre grand trou, toute la rangée d’en face, et le reste : 1 + 6 + 2 = 9."
          sw: "Shimo letu kubwa, safu nzima ya mbali, na zilizobaki: 1 + 6 + 2 = 9."
          ar: "حفرتنا الكبيرة، والصف البعيد كله، والباقي: 1 + 6 + 2 = 9."
    work: [puzzles/number-check-older, sowing, corner]
    beans:
      en: Call it. One pupil puts five to twelve beans in any hole of an empty board. The other names where the last will land, and says the chunks they used. Sow to check. A right call scores a point. Swap, and play to five points.
      es: Anúncialo. Uno pone de cinco a doce frijoles en un hoyo del tablero vacío. El otro dice dónde caerá el último y qué tramos usó. Siembran para comprobar. Cada acierto vale un punto. Cambian y juegan a cinco puntos.
      fr: Annonce. Un élève met de cinq à douze haricots dans un trou d’un plateau vide. L’autre annonce où tombera le dernier, et dit ses paquets. On sème pour vérifier. Une annonce juste vaut un point. On échange, jusqu’à cinq points.
      sw: Tabiri. Mmoja aweke maharagwe matano hadi kumi na mawili katika shimo lolote la ubao mtupu. Mwenzake ataje la mwisho litaangukia wapi, na mafungu aliyotumia. Wapande kuhakikisha. Akipatia ana pointi. Wabadilishane hadi pointi tano.
      ar: توقّع المكان. يضع تلميذ من خمس حبّات إلى اثنتي عشرة في أي حفرة من لوح فارغ. يحدد الآخر أين ستقع الأخيرة، ويذكر الأجزاء التي استعملها. يوزّعان للتحقق. للتوقع الصحيح نقطة. يتبادلان، ويلعبان حتى خمس نقاط.
    look-for:
      en: Pupils who are always one short; they may be counting the starting hole, or the other large hole. Give no help in the number check, and say that it is not for a mark.
      es: Quien siempre se queda un hoyo corto; quizá cuenta el hoyo de salida o el otro hoyo grande. No ayudes en la prueba de números, y di que no lleva nota.
      fr: "Les élèves qui s’arrêtent toujours un trou trop tôt : ils comptent peut-être le trou de départ, ou l’autre grand trou. N’aidez pas pendant le bilan de calcul, et dites qu’il n’est pas noté."
      sw: Wanaopungukiwa shimo moja kila mara; huenda wanahesabu shimo la kuanzia, au shimo kubwa la mwenzao. Usisaidie katika jaribio la namba, na waambie si la maksi.
      ar: من ينقص جوابه حفرة دائمًا؛ فلعله يعدّ حفرة البداية، أو الحفرة الكبيرة الأخرى. لا تساعد في اختبار الأعداد، وأخبرهم أنه بلا درجات.

  - id: past-the-corner
    week: 1
    extra: true
    title:
      en: Subtract to predict
      es: Restamos para predecir
      fr: Soustraire pour prévoir
      sw: Kutoa ili kutabiri
      ar: نطرح لنتوقّع
    aim:
      en: Pupils use subtraction to say how far past the large hole a move will go.
      es: Los estudiantes restan para decir cuánto pasará una jugada del hoyo grande.
      fr: Les élèves utilisent la soustraction pour dire de combien un coup dépassera le grand trou.
      sw: Wanafunzi wanatumia kutoa ili kusema mwendo utapita shimo kubwa kwa kiasi gani.
      ar: يستعمل التلاميذ الطرح ليعرفوا بكم تتجاوز النقلة الحفرة الكبيرة.
    project: {position: "4,7,2,0,6,3,1,2,3,1,2,2,2,1:S"}
    ask:
      - moves: 2
        claims: {lifted: 7, stops: 5, given: 2}
        say:
          en: The second hole has 7, and is 5 stops from our large hole. How many marbles reach the far row?
          es: El segundo hoyo tiene 7 y está a 5 pasos de nuestro hoyo grande. ¿Cuántas canicas llegan a la otra fila?
          fr: Le deuxième trou en a 7, et il est à 5 pas de notre grand trou. Combien de billes arrivent en face ?
          sw: Shimo la pili lina 7, na liko vituo 5 kutoka shimo letu kubwa. Gololi ngapi zitafika safu ya mbali?
          ar: في الحفرة الثانية 7، وتبعد 5 محطات عن حفرتنا الكبيرة. كم بلية تصل إلى الصف البعيد؟
        answer:
          en: "Marbles take away stops: 7 − 5 = 2."
          es: "Canicas menos pasos: 7 − 5 = 2."
          fr: "Les billes moins les pas : 7 − 5 = 2."
          sw: "Gololi toa vituo: 7 − 5 = 2."
          ar: "البليات ناقص المحطات: 7 − 5 = 2."
      - moves: 5
        claims: {lifted: 6, stops: 2, given: 4}
        say:
          en: The fifth hole has fewer marbles. Would it give away fewer?
          es: El quinto hoyo tiene menos canicas. ¿Regalaría menos?
          fr: Le cinquième trou a moins de billes. En donnerait-il moins ?
          sw: Shimo la tano lina gololi chache zaidi. Je, lingempa mpinzani chache zaidi?
          ar: في الحفرة الخامسة بليات أقل. فهل تعطي الجانب الآخر أقل؟
        answer:
          en: "No. It is nearer, so it gives away more: 6 − 2 = 4."
          es: "No. Está más cerca, así que regala más: 6 − 2 = 4."
          fr: "Non. Il est plus près, donc il en donne plus : 6 − 2 = 4."
          sw: "Hapana. Liko karibu zaidi, kwa hiyo linampa nyingi zaidi: 6 − 2 = 4."
          ar: "لا. إنها أقرب، فتعطي أكثر: 6 − 2 = 4."
    work: [puzzles/landing]
    beans:
      en: Give the least. Start with four beans a hole, and sow in turn, with no extra turns or captures. Before each move, say how many beans it will put on the other side. After six moves each, whoever has more on their own side and in their large hole wins.
      es: Regala lo menos posible. Con cuatro frijoles por hoyo, siembren por turnos, sin turnos extra ni capturas. Antes de cada jugada, di cuántos dejará en el otro lado. Tras seis jugadas cada uno, gana quien tenga más entre su fila y su hoyo grande.
      fr: Donne le moins. Avec quatre haricots par trou, on sème chacun son tour, sans tours en plus ni captures. Avant chaque coup, on dit combien de haricots iront en face. Après six coups chacun, gagne celui qui en a le plus de son côté et dans son grand trou.
      sw: Toa machache. Anzeni na maharagwe manne kila shimo, mpande kwa zamu, bila zamu za ziada wala kula. Kabla ya kila mwendo, sema mangapi yataenda upande wa pili. Baada ya miendo sita kila mmoja, mwenye mengi safuni na shimoni kubwa anashinda.
      ar: أعطِ الأقل. يبدأ التلميذان بأربع حبّات في كل حفرة، ويتناوبان التوزيع، بلا أدوار إضافية ولا أسر. قبل كل نقلة، قل كم حبّة ستضع في الجانب الآخر. بعد ست نقلات لكل منهما، يفوز من معه أكثر في جانبه وحفرته الكبيرة معًا.
    look-for:
      en: Pupils who still tap out every hole. Have them write each hole’s number of stops beside it on the paper board.
      es: Quien aún va tocando cada hoyo. Pídele que escriba junto a cada hoyo del tablero de papel su número de pasos.
      fr: Les élèves qui pointent encore chaque trou. Faites-leur écrire le nombre de pas à côté de chaque trou du plateau en papier.
      sw: Wanaogusa bado kila shimo. Waandike idadi ya vituo kando ya kila shimo kwenye ubao wa karatasi.
      ar: من لا يزال يعدّ بلمس كل حفرة. اطلب منه أن يكتب على اللوح الورقي عدد محطات كل حفرة بجوارها.

  - id: find-the-rule
    week: 2
    title:
      en: Find the rule
      es: Buscamos la regla
      fr: Trouver la règle
      sw: Tafuta kanuni
      ar: اكتشف القاعدة
    aim:
      en: Pupils find a pattern in the holes that earn an extra turn, and use it to find a missing number.
      es: Los estudiantes hallan un patrón en los hoyos que dan turno extra y lo usan para hallar un número que falta.
      fr: Les élèves repèrent une régularité dans les trous qui font rejouer, et s’en servent pour trouver un nombre manquant.
      sw: Wanafunzi wanagundua mpangilio wa mashimo yanayoleta zamu ya ziada, na kuutumia kupata namba inayokosekana.
      ar: يكتشف التلاميذ نمطًا في الحفر التي تعطي دورًا إضافيًا، ويستعملونه لإيجاد عدد ناقص.
    project: {lesson: counting, step: how-many}
    ask:
      - claims: {hole-2: 5, hole-4: 3, hole-6: 1, extra-turn-holes: 3}
        say:
          en: A last marble in our large hole earns another turn. Which holes do that?
          es: Si la última canica cae en nuestro hoyo grande, repetimos turno. ¿Qué hoyos lo logran?
          fr: Une dernière bille dans notre grand trou fait rejouer. Quels trous le permettent ?
          sw: Gololi ya mwisho ikiingia shimo letu kubwa, tunacheza tena. Mashimo gani yanafanya hivyo?
          ar: إذا وقعت آخر بلية في حفرتنا الكبيرة كسبنا دورًا آخر. أي الحفر تحقق ذلك؟
        answer:
          en: The second hole with 5, the fourth hole with 3, and the sixth hole with 1.
          es: El segundo hoyo con 5, el cuarto hoyo con 3 y el sexto hoyo con 1.
          fr: Le deuxième trou avec 5, le quatrième trou avec 3, et le sixième trou avec 1.
          sw: Shimo la pili lenye 5, shimo la nne lenye 3, na shimo la sita lenye 1.
          ar: الحفرة الثانية وفيها 5، والحفرة الرابعة وفيها 3، والحفرة السادسة وفيها 1.
      - claims: {hole-2: 5, hole-4: 3, hole-6: 1}
        say:
          en: Add each one’s place in the row to its marbles. What do you notice, and why?
          es: Sumen el lugar de cada uno en la fila y sus canicas. ¿Qué notan, y por qué?
          fr: Pour chacun, ajoutez son rang à son nombre de billes. Que remarquez-vous, et pourquoi ?
          sw: Jumlisha nafasi ya kila moja safuni na gololi zake. Unagundua nini, na kwa nini?
          ar: اجمعوا ترتيب كل حفرة منها في الصف وعدد بلياتها. ماذا تلاحظون؟ ولماذا؟
        answer:
          en: 2 + 5 = 7, 4 + 3 = 7 and 6 + 1 = 7. The large hole is in seventh place.
          es: 2 + 5 = 7, 4 + 3 = 7 y 6 + 1 = 7. El hoyo grande ocupa el séptimo lugar.
          fr: 2 + 5 = 7, 4 + 3 = 7 et 6 + 1 = 7. Le grand trou est au septième rang.
          sw: 2 + 5 = 7, 4 + 3 = 7 na 6 + 1 = 7. Shimo kubwa liko nafasi ya saba.
          ar: 2 + 5 = 7، وكذلك 4 + 3 = 7، وكذلك 6 + 1 = 7. فالحفرة الكبيرة هي السابعة في الترتيب.
    work: [extra-turns, puzzles/reach-the-store]
    beans:
      en: Build a chain. Each pupil places eight beans on their own side so as to earn as many extra turns in a row as they can. Write the numbers down, then let your partner try it. Which layout in the class gives the longest chain?
      es: Arma una cadena. Cada uno coloca ocho frijoles en su lado para ganar tantos turnos extra seguidos como pueda. Anota los números y deja que tu pareja lo pruebe. ¿Qué disposición de la clase da la cadena más larga?
      fr: Construis une chaîne. Chaque élève place huit haricots de son côté pour rejouer le plus de fois de suite possible. Il note les nombres, puis fait essayer son partenaire. Quelle disposition donne la plus longue chaîne de la classe ?
      sw: Unda mnyororo. Kila mmoja apange maharagwe manane upande wake ili apate zamu za ziada nyingi mfululizo. Aandike namba, kisha mwenzake ajaribu. Mpangilio upi darasani unatoa mnyororo mrefu zaidi?
      ar: ابنِ سلسلة. يضع كل تلميذ ثماني حبّات في جانبه ليكسب أكبر عدد ممكن من الأدوار الإضافية المتتالية. اكتب الأعداد، ثم دع زميلك يجرّب. أي ترتيب في الفصل يعطي أطول سلسلة؟
    look-for:
      en: Pupils who can use the rule but not say why it works. Ask what happens to the stops when you move one hole further back.
      es: Quien usa la regla pero no sabe decir por qué funciona. Pregunta qué pasa con los pasos al retroceder un hoyo.
      fr: Les élèves qui appliquent la règle sans savoir dire pourquoi elle marche. Demandez ce que devient le nombre de pas quand on recule d’un trou.
      sw: Wanaoweza kutumia kanuni lakini hawawezi kueleza sababu. Uliza vituo vinabadilikaje ukirudi nyuma shimo moja.
      ar: من يستعمل القاعدة ولا يعرف لماذا تصحّ. اسأله عمّا يحدث لعدد المحطات حين نرجع حفرة إلى الوراء.

  - id: order-matters
    week: 2
    extra: true
    title:
      en: Order matters
      es: El orden importa
      fr: L’ordre compte
      sw: Mpangilio ni muhimu
      ar: الترتيب مهم
    aim:
      en: Pupils try possibilities in an organised way, and keep a record of them.
      es: Los estudiantes prueban posibilidades de forma ordenada y las anotan.
      fr: Les élèves explorent les possibilités avec méthode, et en gardent une trace.
      sw: Wanafunzi wanajaribu njia mbalimbali kwa utaratibu, na kuziandika.
      ar: يجرّب التلاميذ الإمكانات بطريقة منظمة، ويسجّلونها.
    project: {lesson: order, step: near-first}
    ask:
      - moves: 4
        claims: {extra-turn-holes: 2, hole-5: 2, after-hole-5: 3, next-turn: 0}
        say:
          en: Two holes earn an extra turn. What goes wrong if we start with the fourth hole?
          es: Dos hoyos dan turno extra. ¿Qué sale mal si empezamos por el cuarto hoyo?
          fr: Deux trous font rejouer. Qu’est-ce qui ne va pas si nous commençons par le quatrième trou ?
          sw: Mashimo mawili yanaleta zamu ya ziada. Nini kitaharibika tukianza na shimo la nne?
          ar: حفرتان تعطيان دورًا إضافيًا. ما المشكلة إذا بدأنا بالحفرة الرابعة؟
        answer:
          en: It drops a marble in the fifth hole, which then has 3 instead of 2.
          es: Deja una canica en el quinto hoyo, que pasa a tener 3 en vez de 2.
          fr: Il pose une bille dans le cinquième trou, qui en a alors 3 au lieu de 2.
          sw: Linaangusha gololi katika shimo la tano, ambalo linakuwa na 3 badala ya 2.
          ar: تضع بلية في الحفرة الخامسة، فيصير فيها 3 بدل 2.
      - moves: 5646
        claims: {longest-chain: 4, next-turn: 0}
        say:
          en: What is the longest chain of extra turns? How do you know?
          es: ¿Cuál es la cadena más larga de turnos extra? ¿Cómo lo saben?
          fr: Quelle est la plus longue chaîne de tours en plus ? Comment le savez-vous ?
          sw: Mnyororo mrefu zaidi wa zamu za ziada ni upi? Unajuaje?
          ar: ما أطول سلسلة من الأدوار الإضافية؟ كيف عرفتم؟
        answer:
          en: "It has 4: the fifth hole, the sixth hole, the fourth hole, and the sixth hole again. Draw the choices as a tree."
          es: "Tiene 4: el quinto hoyo, el sexto hoyo, el cuarto hoyo y otra vez el sexto hoyo. Dibujen las opciones como un árbol."
          fr: "Elle en a 4 : le cinquième trou, le sixième trou, le quatrième trou, et encore le sixième trou. Dessinez l’arbre des choix."
          sw: "Una zamu 4: shimo la tano, shimo la sita, shimo la nne, na shimo la sita tena. Choreni machaguo kama mti."
          ar: "طولها 4: الحفرة الخامسة، ثم الحفرة السادسة، ثم الحفرة الرابعة، ثم الحفرة السادسة من جديد. ارسم الاختيارات على شكل شجرة."
    work: [order, puzzles/chain]
    beans:
      en: The staircase. Put one bean in the hole nearest your large hole, two in the next, then three, then four. Earn as many extra turns in a row as you can. One pupil sows while the other records the order. Set it up again and try to beat it.
      es: La escalera. Pon un frijol en el hoyo más cercano a tu hoyo grande, dos en el siguiente, luego tres y luego cuatro. Gana tantos turnos extra seguidos como puedas. Uno siembra y el otro anota el orden. Vuelvan a armarla e intenten superarlo.
      fr: L’escalier. Mettez un haricot dans le trou le plus proche du grand trou, deux dans le suivant, puis trois, puis quatre. Il faut rejouer le plus de fois de suite possible. Un élève sème, l’autre note l’ordre. On replace tout pour essayer de faire mieux.
      sw: Ngazi. Weka haragwe moja katika shimo lililo karibu na shimo lako kubwa, mawili linalofuata, kisha matatu, kisha manne. Pata zamu za ziada nyingi mfululizo. Mmoja apande, mwenzake aandike mpangilio. Pangeni upya mjaribu kuzidi.
      ar: السُّلّم. ضع حبّة في أقرب حفرة إلى حفرتك الكبيرة، وحبّتين في التي تليها، ثم ثلاثًا، ثم أربعًا. اكسب أكبر عدد ممكن من الأدوار الإضافية المتتالية. يوزّع تلميذ، ويسجّل الآخر الترتيب. ثم يعيدان الحبّات ويحاولان تحسين النتيجة.
    look-for:
      en: Pupils who repeat an order that has already failed. Ask them to change one choice at a time, and to cross off what they have tried.
      es: Quien repite un orden que ya falló. Pídele que cambie una sola decisión cada vez y tache lo que ya probó.
      fr: Les élèves qui refont un ordre qui a déjà échoué. Demandez-leur de changer un seul choix à la fois, et de barrer ce qu’ils ont essayé.
      sw: Wanaorudia mpangilio ulioshindwa tayari. Wabadilishe chaguo moja kwa wakati, na kukata walivyojaribu.
      ar: من يكرر ترتيبًا سبق أن فشل. اطلب منه أن يغيّر اختيارًا واحدًا كل مرة، وأن يشطب ما جرّبه.

  - id: which-is-worth-more
    week: 3
    title:
      en: Which capture is worth more?
      es: ¿Qué captura vale más?
      fr: Quelle capture vaut le plus ?
      sw: Kula kupi kuna faida zaidi?
      ar: أي أسر يكسب أكثر؟
    aim:
      en: Pupils add in their heads to compare two moves before they choose one.
      es: Los estudiantes suman mentalmente para comparar dos jugadas antes de elegir.
      fr: Les élèves additionnent de tête pour comparer deux coups avant de choisir.
      sw: Wanafunzi wanajumlisha kichwani ili kulinganisha miendo miwili kabla ya kuchagua.
      ar: يجمع التلاميذ ذهنيًا ليقارنوا بين نقلتين قبل اختيار إحداهما.
    project: {lesson: captures, step: biggest}
    ask:
      - moves: 1
        claims: {captured: 3}
        say:
          en: A last marble in our own empty hole wins itself and those across. What does the first hole win?
          es: La última canica, si cae en un hoyo nuestro vacío, se gana junto con las de enfrente. ¿Cuánto gana el primer hoyo?
          fr: Une dernière bille dans un de nos trous vides est gagnée, avec celles d’en face. Que rapporte le premier trou ?
          sw: Gololi ya mwisho ikiangukia shimo letu tupu, tunaipata pamoja na za mkabala. Shimo la kwanza linapata ngapi?
          ar: إذا وقعت آخر بلية في حفرة فارغة عندنا كسبناها وما يقابلها. كم تكسب الحفرة الأولى؟
        answer:
          en: "Pip’s and our own: 2 + 1 = 3."
          es: "Las de Pip y la nuestra: 2 + 1 = 3."
          fr: "Celles de Pip et la nôtre : 2 + 1 = 3."
          sw: "Za Pip na yetu: 2 + 1 = 3."
          ar: "ما عند بيب وبليتنا: 2 + 1 = 3."
      - moves: 3
        claims: {captured: 6, own-store: 4, after-own-store: 10}
        say:
          en: Is there a bigger capture? What would our score be then?
          es: ¿Hay una captura mayor? ¿Cuál sería entonces nuestro puntaje?
          fr: Y a-t-il une plus grosse capture ? Quel serait alors notre score ?
          sw: Kuna mwendo wa kula nyingi zaidi? Alama zetu zingekuwa ngapi?
          ar: هل هناك أسر أكبر؟ كم تصير نتيجتنا عندئذ؟
        answer:
          en: The third hole wins 5 + 1 = 6, and our score becomes 4 + 6 = 10.
          es: El tercer hoyo gana 5 + 1 = 6, y nuestro puntaje pasa a 4 + 6 = 10.
          fr: Le troisième trou rapporte 5 + 1 = 6, et notre score devient 4 + 6 = 10.
          sw: Shimo la tatu linapata 5 + 1 = 6, na alama zetu zinakuwa 4 + 6 = 10.
          ar: تكسب الحفرة الثالثة 5 + 1 = 6، فتصير نتيجتنا 4 + 6 = 10.
    work: [captures, puzzles/add-a-capture]
    beans:
      en: Running total. Play from three beans a hole, with extra turns and captures. Cover both large holes with paper, and keep your score in your head, saying each sum aloud. When someone says fifteen or more, uncover and check.
      es: Total acumulado. Jueguen con tres frijoles por hoyo, con turnos extra y capturas. Tapen los hoyos grandes con papel y lleven el puntaje de memoria, diciendo cada suma. Cuando alguien diga quince o más, destapen y comprueben.
      fr: Total de tête. On joue avec trois haricots par trou, tours en plus et captures. On couvre les deux grands trous d’un papier, et chacun tient son score de tête, en disant chaque calcul. Quand quelqu’un annonce quinze ou plus, on découvre pour vérifier.
      sw: Jumla inayoendelea. Chezeni na maharagwe matatu kila shimo, kwa zamu za ziada na kula. Funikeni mashimo makubwa kwa karatasi, mshike alama kichwani, mkisema kila hesabu. Mtu akifikisha kumi na tano au zaidi, funueni mhakikishe.
      ar: المجموع المتراكم. يلعب التلميذان بثلاث حبّات في كل حفرة، مع الأدوار الإضافية والأسر، ويغطيان الحفرتين الكبيرتين بورقة. احفظ نتيجتك في ذهنك، وقل كل جملة جمع بصوت مسموع. حين يقول أحدهما خمس عشرة أو أكثر، يكشفان ويتحققان.
    look-for:
      en: Pupils who leave out their own capturing bean, or count on in ones past ten. Ask how many make ten, and how many are left to add.
      es: Quien olvida su propio frijol al capturar, o pasa de diez contando de uno en uno. Pregunta cuántos faltan para diez y cuántos quedan por sumar.
      fr: Les élèves qui oublient le haricot qui capture, ou passent la dizaine de un en un. Demandez combien il en faut pour faire dix, et combien il en reste à ajouter.
      sw: Wanaosahau haragwe lao wenyewe wanapokula, au kuvuka kumi kwa kuhesabu moja moja. Uliza mangapi yanatimiza kumi, na mangapi yamebaki kuongezwa.
      ar: من ينسى حبّته التي أسر بها، أو يعدّ واحدة واحدة حين يتجاوز العشرة. اسأله كم يلزم لإكمال العشرة، وكم يبقى ليُضاف.

  - id: if-then
    week: 3
    extra: true
    title:
      en: If I do this, then…
      es: Si hago esto, entonces…
      fr: Si je fais ceci, alors…
      sw: Nikifanya hivi, basi…
      ar: إذا فعلتُ هذا، فإن…
    aim:
      en: Pupils think about the other player’s reply, and give a reason with “if” and “then”.
      es: Los estudiantes piensan en la respuesta del rival y dan una razón con «si» y «entonces».
      fr: Les élèves anticipent la réponse de l’adversaire, et justifient avec « si » et « alors ».
      sw: Wanafunzi wanafikiria jibu la mpinzani, na kutoa sababu kwa “ikiwa” na “basi”.
      ar: يفكّر التلاميذ في ردّ اللاعب الآخر، ويعلّلون باستعمال «إذا» و«فإن».
    project: {lesson: threats, step: spot-another}
    ask:
      - claims: {hole-5: 7, at-risk: 7}
        say:
          en: If it were Pip’s turn, what could we lose?
          es: Si le tocara a Pip, ¿qué podríamos perder?
          fr: Si c’était à Pip, que pourrions-nous perdre ?
          sw: Ingekuwa zamu ya Pip, tungepoteza nini?
          ar: لو كان الدور دور بيب، فماذا قد نخسر؟
        answer:
          en: All 7 in our fifth hole. Pip can land in the empty hole across from it.
          es: Las 7 de nuestro quinto hoyo. Pip puede caer en el hoyo vacío de enfrente.
          fr: Les 7 de notre cinquième trou. Pip peut finir dans le trou vide d’en face.
          sw: Zote 7 za shimo la tano. Pip anaweza kuishia shimo tupu lililo mkabala nalo.
          ar: 7 بليات، هي كل ما في الحفرة الخامسة عندنا. يستطيع بيب أن ينتهي في الحفرة الفارغة المقابلة لها.
      - moves: 6
        claims: {landing: 8, after-at-risk: 0, after-hole-5: 7}
        say:
          en: Can we save them without moving them? Say it with “if” and “then”.
          es: ¿Podemos salvarlas sin moverlas? Díganlo con «si» y «entonces».
          fr: Peut-on les sauver sans les déplacer ? Dites-le avec « si » et « alors ».
          sw: Tunaweza kuziokoa bila kuzihamisha? Sema kwa “ikiwa” na “basi”.
          ar: هل نستطيع إنقاذها دون تحريكها؟ أجيبوا باستعمال «إذا» و«فإن».
        answer:
          en: If we sow the sixth hole, then Pip’s hole is no longer empty, and none of ours can be taken next move.
          es: Si sembramos el sexto hoyo, entonces el de Pip ya no está vacío, y no puede quitarnos ninguna en su jugada.
          fr: Si nous semons le sixième trou, alors le trou de Pip n’est plus vide, et aucune des nôtres ne peut être prise au coup suivant.
          sw: Ikiwa tutapanda kutoka shimo la sita, basi shimo la Pip halitakuwa tupu, na hawezi kula yetu yoyote mwendo ujao.
          ar: إذا وزّعنا ما في الحفرة السادسة، فإن حفرة بيب لن تبقى فارغة، ولن يُؤسر شيء من بلياتنا في النقلة التالية.
    work: [threats, puzzles/defend]
    beans:
      en: Fair warning. Play from three beans a hole. When you have a capture ready, say “watch out”, but not where. Your partner must say what the danger is before they move. The first to fifteen wins.
      es: Aviso. Jueguen con tres frijoles por hoyo. Cuando tengas lista una captura, di «cuidado», pero no dónde. Tu pareja debe decir cuál es el peligro antes de jugar. Gana quien llegue a quince.
      fr: Attention ! On joue avec trois haricots par trou. Celui qui a une capture prête dit « attention », sans dire où. Son partenaire doit expliquer le danger avant de jouer. Le premier à quinze gagne.
      sw: Onyo. Chezeni na maharagwe matatu kila shimo. Ukiwa tayari kula, sema “angalia”, bila kutaja wapi. Mwenzako aeleze hatari iko wapi kabla ya kucheza. Anayefikisha kumi na tano kwanza anashinda.
      ar: تحذير عادل. يلعب التلميذان بثلاث حبّات في كل حفرة. حين تكون مستعدًا للأسر، قل «احذر»، ولا تقل أين. على زميلك أن يذكر الخطر قبل أن يلعب. يفوز من يصل إلى خمس عشرة أولًا.
    look-for:
      en: Pupils who look only at their own row. Turn the board round, and ask what they would play from that side.
      es: Quien solo mira su propia fila. Gira el tablero y pregunta qué jugaría desde ese lado.
      fr: Les élèves qui ne regardent que leur rangée. Tournez le plateau, et demandez ce qu’ils joueraient de ce côté.
      sw: Wanaotazama safu yao tu. Geuza ubao, uulize wangecheza nini kutoka upande huo.
      ar: من لا ينظر إلا إلى صفه. أدِر اللوح، واسأله ماذا كان سيلعب من ذلك الجانب.

  - id: the-difference
    week: 4
    title:
      en: Find the difference
      es: Hallamos la diferencia
      fr: Trouver l’écart
      sw: Tafuta tofauti
      ar: أوجد الفرق
    aim:
      en: Pupils work out both final scores, find the difference, and check against the total.
      es: Los estudiantes calculan los dos puntajes finales, hallan la diferencia y comprueban con el total.
      fr: Les élèves calculent les deux scores finaux, trouvent l’écart, et vérifient avec le total.
      sw: Wanafunzi wanakokotoa alama za mwisho za pande zote, kupata tofauti, na kuhakiki kwa jumla.
      ar: يحسب التلاميذ النتيجتين النهائيتين، ويوجدون الفرق، ويتحققون بالمجموع.
    project: {lesson: racing, step: behind}
    ask:
      - moves: 6
        claims: {own-store: 16, other-store: 14, other-row: 5, after-own-store: 17, after-other-store: 19, winner: 1}
        say:
          en: We lead by 16 to 14. Our last marble ends the game, and Pip keeps the far row. Who wins?
          es: Vamos ganando 16 a 14. Nuestra última canica termina la partida y Pip se queda con su fila. ¿Quién gana?
          fr: Nous menons 16 à 14. Notre dernière bille termine la partie, et Pip garde la rangée d’en face. Qui gagne ?
          sw: Tunaongoza 16 kwa 14. Gololi yetu ya mwisho inamaliza mchezo, na Pip anachukua safu yake. Nani anashinda?
          ar: "نحن متقدمون: 16 مقابل 14. آخر بلية عندنا تُنهي المباراة، ويأخذ بيب ما في الصف البعيد. من يفوز؟"
        answer:
          en: Pip does. We have 16 + 1 = 17, and Pip has 14 + 5 = 19.
          es: Gana Pip. Tenemos 16 + 1 = 17, y Pip tiene 14 + 5 = 19.
          fr: C’est Pip. Nous avons 16 + 1 = 17, et Pip a 14 + 5 = 19.
          sw: Ni Pip. Sisi tuna 16 + 1 = 17, na Pip ana 14 + 5 = 19.
          ar: بيب. معنا 16 + 1 = 17، ومع بيب 14 + 5 = 19.
      - moves: 6
        claims: {after-gap: 2, total: 36}
        say:
          en: By how many? How can we check both scores?
          es: ¿Por cuántas? ¿Cómo comprobamos los dos puntajes?
          fr: De combien ? Comment vérifier les deux scores ?
          sw: Kwa ngapi? Tutahakikije alama zote mbili?
          ar: بأي فارق؟ كيف نتحقق من النتيجتين؟
        answer:
          en: "The difference is 19 − 17 = 2. The scores must use every marble: 17 + 19 = 36."
          es: "La diferencia es 19 − 17 = 2. Los puntajes deben sumar todas las canicas: 17 + 19 = 36."
          fr: "L’écart est de 19 − 17 = 2. Les scores doivent utiliser toutes les billes : 17 + 19 = 36."
          sw: "Tofauti ni 19 − 17 = 2. Alama lazima zitimize gololi zote: 17 + 19 = 36."
          ar: "الفرق هو 19 − 17 = 2. ويجب أن تشمل النتيجتان كل البليات: 17 + 19 = 36."
    work: [ending, puzzles/compare-stores]
    beans:
      en: Odd or even? Play whole games from three beans a hole. Write each final score and its difference on the class board. Can anyone win by exactly one? (No. Moving one bean from one score to the other changes the difference by two.)
      es: ¿Par o impar? Jueguen partidas enteras con tres frijoles por hoyo. Anoten en la pizarra cada resultado y su diferencia. ¿Se puede ganar por uno exacto? (No. Pasar un frijol de un puntaje al otro cambia la diferencia en dos.)
      fr: Pair ou impair ? On joue des parties entières avec trois haricots par trou. Notez au tableau chaque score final et son écart. Peut-on gagner d’un seul haricot ? (Non. Passer un haricot d’un score à l’autre change l’écart de deux.)
      sw: Shufwa au witiri? Chezeni michezo mizima na maharagwe matatu kila shimo. Andikeni matokeo na tofauti zake ubaoni. Kuna anayeweza kushinda kwa moja tu? (Hapana. Kuhamisha haragwe moja kutoka alama moja hadi nyingine hubadili tofauti kwa mbili.)
      ar: فردي أم زوجي؟ يلعب التلاميذ مباريات كاملة بثلاث حبّات في كل حفرة، ويكتبون على السبورة كل نتيجة نهائية وفارقها. هل يمكن أن يفوز أحد بفارق حبّة واحدة بالضبط؟ (لا. نقل حبّة من نتيجة إلى الأخرى يغيّر الفارق باثنتين.)
    look-for:
      en: Pupils who add when asked for a difference, or forget the beans left in a row. Draw the two scores as bars, one above the other.
      es: Quien suma cuando se pide la diferencia, u olvida los frijoles que quedan en una fila. Dibuja los dos puntajes como barras, una sobre otra.
      fr: Les élèves qui additionnent quand on demande un écart, ou oublient les haricots restés dans une rangée. Dessinez les deux scores en barres, l’une au-dessus de l’autre.
      sw: Wanaojumlisha wakiulizwa tofauti, au kusahau maharagwe yaliyobaki safuni. Chora alama mbili kama pau, moja juu ya nyingine.
      ar: من يجمع حين يُسأل عن الفرق، أو ينسى الحبّات الباقية في الصف. ارسم النتيجتين شريطين، أحدهما فوق الآخر.

  - id: the-total-stays
    week: 4
    extra: true
    title:
      en: The total never changes
      es: El total no cambia
      fr: Le total ne change jamais
      sw: Jumla haibadiliki
      ar: المجموع لا يتغيّر
    aim:
      en: Pupils use a known total to find a part that they have not counted.
      es: Los estudiantes usan un total conocido para hallar una parte que no han contado.
      fr: Les élèves utilisent un total connu pour trouver une partie qu’ils n’ont pas comptée.
      sw: Wanafunzi wanatumia jumla inayojulikana kupata sehemu wasiyoihesabu.
      ar: يستعمل التلاميذ مجموعًا معلومًا لإيجاد جزء لم يعدّوه.
    project: {position: "2,0,3,1,0,2,11,1,2,0,3,0,2,9:S"}
    ask:
      - claims: {total: 36, own-store: 11, other-store: 9, in-play: 16}
        say:
          en: The game has 36 marbles. Look only at the large holes. How many are still in play?
          es: La partida tiene 36 canicas. Miren solo los hoyos grandes. ¿Cuántas siguen en juego?
          fr: Le jeu a 36 billes. Ne regardez que les grands trous. Combien sont encore en jeu ?
          sw: Mchezo una gololi 36. Tazameni mashimo makubwa tu. Ngapi bado ziko mchezoni?
          ar: في اللعبة 36 بلية. انظروا إلى الحفرتين الكبيرتين فقط. كم بلية ما زالت في اللعب؟
        answer:
          en: 11 + 9 = 20, and 36 − 20 = 16. Add up the rows to check.
          es: 11 + 9 = 20, y 36 − 20 = 16. Sumen las filas para comprobar.
          fr: 11 + 9 = 20, et 36 − 20 = 16. Additionnez les rangées pour vérifier.
          sw: 11 + 9 = 20, na 36 − 20 = 16. Jumlisheni safu kuhakiki.
          ar: 11 + 9 = 20، ثم 36 − 20 = 16. اجمعوا ما في الصفين للتحقق.
      - claims: {total: 36}
        say:
          en: Suppose that we finish with 21. Must we count the other score?
          es: Supongan que terminamos con 21. ¿Hace falta contar el otro puntaje?
          fr: Supposons que nous finissions avec 21. Faut-il compter l’autre score ?
          sw: Tuseme tunamaliza na 21. Je, ni lazima tuhesabu alama za mpinzani?
          ar: لنفترض أننا أنهينا المباراة ومعنا 21. هل يلزم أن نعدّ النتيجة الأخرى؟
        answer:
          en: "No. It is the rest: 36 − 21 = 15."
          es: "No. Es el resto: 36 − 21 = 15."
          fr: "Non. C’est ce qui reste : 36 − 21 = 15."
          sw: "Hapana. Ni zilizobaki: 36 − 21 = 15."
          ar: "لا. إنها الباقي: 36 − 21 = 15."
    work: [first-game, puzzles/missing-part]
    beans:
      en: Count only one. Play a whole game from three beans a hole. At the end, count only one large hole. Both pupils write down what the other must hold, then count it. If it does not match, find the slip, or the bean on the floor.
      es: Cuenta solo uno. Jueguen una partida entera con tres frijoles por hoyo. Al final cuenten solo un hoyo grande. Ambos anotan cuántos debe tener el otro y luego lo cuentan. Si no coincide, busquen el error, o el frijol en el suelo.
      fr: N’en compte qu’un. On joue une partie entière avec trois haricots par trou. À la fin, on ne compte qu’un grand trou. Chacun écrit ce que l’autre grand trou doit contenir, puis on le compte. Si cela diffère, on cherche l’erreur, ou le haricot tombé par terre.
      sw: Hesabu moja tu. Chezeni mchezo mzima na maharagwe matatu kila shimo. Mwishoni hesabuni shimo kubwa moja tu. Kila mmoja aandike jingine lina mangapi, kisha mlihesabu. Yasipolingana, tafuteni kosa, au haragwe lililoanguka.
      ar: عُدّ واحدة فقط. يلعب التلميذان مباراة كاملة بثلاث حبّات في كل حفرة. في النهاية يعدّان ما في حفرة كبيرة واحدة. يكتب كل منهما ما يجب أن يكون في الأخرى، ثم يعدّانه. إن اختلف العددان، بحثا عن الخطأ، أو عن حبّة على الأرض.
    look-for:
      en: Pupils who take the smaller digit from the bigger, whichever number it is in. Have them count up from the part to the next ten, then to the total.
      es: Quien resta la cifra menor de la mayor, esté en el número que esté. Pídele que cuente desde la parte hasta la siguiente decena y luego hasta el total.
      fr: Les élèves qui ôtent toujours le petit chiffre du grand, quel que soit son nombre. Faites-les avancer de la partie jusqu’à la dizaine suivante, puis jusqu’au total.
      sw: Wanaotoa tarakimu ndogo kutoka kubwa bila kujali iko katika namba gani. Wahesabu kutoka sehemu hadi kumi linalofuata, kisha hadi jumla.
      ar: من يطرح الرقم الأصغر من الأكبر، في أي العددين كان. اطلب منه أن يعدّ تصاعديًا من الجزء إلى العشرة التالية، ثم إلى المجموع.

  - id: laps
    week: 5
    title:
      en: Laps and remainders
      es: Vueltas y restos
      fr: Tours et restes
      sw: Mizunguko na baki
      ar: اللفّات والباقي
    aim:
      en: Pupils see a long move as whole laps and a remainder, and use the remainder to find where it ends.
      es: Los estudiantes ven una jugada larga como vueltas enteras y un resto, y usan el resto para hallar dónde termina.
      fr: Les élèves décomposent un long coup en tours complets et en un reste, et trouvent grâce au reste où il finit.
      sw: Wanafunzi wanaona mwendo mrefu kama mizunguko kamili na baki, na kutumia baki kujua unaishia wapi.
      ar: يرى التلاميذ النقلة الطويلة لفّات كاملة وباقيًا، ويستعملون الباقي ليعرفوا أين تنتهي.
    project: {position: "1,0,15,1,0,1,3,1,2,1,2,1,2,6:S"}
    ask:
      - moves: 3
        claims: {lap: 13}
        say:
          en: How many marbles does it take to go once round, back to the hole that we emptied?
          es: ¿Cuántas canicas hacen falta para dar una vuelta y volver al hoyo que vaciamos?
          fr: Combien faut-il de billes pour faire un tour, jusqu’au trou que nous avons vidé ?
          sw: Gololi ngapi zinahitajika kuzunguka mara moja hadi shimo tulilotoa gololi?
          ar: كم بلية تلزم لندور لفّة واحدة ونعود إلى الحفرة التي أفرغناها؟
        answer:
          en: "Both rows and our large hole, but not the other: 6 + 6 + 1 = 13."
          es: "Las dos filas y nuestro hoyo grande, pero no el otro: 6 + 6 + 1 = 13."
          fr: "Les deux rangées et notre grand trou, mais pas l’autre : 6 + 6 + 1 = 13."
          sw: "Safu zote mbili na shimo letu kubwa, bila lile jingine: 6 + 6 + 1 = 13."
          ar: "الصفان وحفرتنا الكبيرة، دون الكبيرة الأخرى: 6 + 6 + 1 = 13."
      - moves: 3
        claims: {lifted: 15, lap: 13, remainder: 2, landing: 4}
        say:
          en: The third hole has 15. Where does the last one land?
          es: El tercer hoyo tiene 15. ¿Dónde cae la última?
          fr: Le troisième trou en a 15. Où tombe la dernière ?
          sw: Shimo la tatu lina 15. Ya mwisho itaangukia wapi?
          ar: في الحفرة الثالثة 15. أين تقع الأخيرة؟
        answer:
          en: One lap with 2 left over, since 13 + 2 = 15. It lands in the fifth hole.
          es: Una vuelta y sobran 2, porque 13 + 2 = 15. Cae en el quinto hoyo.
          fr: Un tour, et il en reste 2, car 13 + 2 = 15. Elle tombe dans le cinquième trou.
          sw: Mzunguko mmoja na baki 2, kwa kuwa 13 + 2 = 15. Inaangukia shimo la tano.
          ar: لفّة واحدة والباقي 2، لأن 13 + 2 = 15. تقع في الحفرة الخامسة.
    work: [lap, puzzles/laps]
    beans:
      en: Grab and divide. Put a big handful in one hole of an empty board, and count it. Make piles of thirteen; the rest is the remainder. Write the division, and mark where the last bean will land. Your partner sows them all to check. Swap.
      es: Agarra y divide. Pon un buen puñado en un hoyo del tablero vacío y cuéntalo. Haz montones de trece; lo que sobra es el resto. Escribe la división y marca dónde caerá el último. Tu pareja los siembra todos para comprobar. Cambien.
      fr: Prends et divise. Un élève met une grosse poignée dans un trou d’un plateau vide, et la compte. Il fait des tas de treize ; le surplus est le reste. Il écrit la division, et marque où tombera le dernier haricot. Son partenaire sème tout pour vérifier. On échange.
      sw: Chota na ugawanye. Weka konzi kubwa katika shimo moja la ubao mtupu, uyahesabu. Fanya mafungu ya kumi na matatu; yanayosalia ni baki. Andika hesabu, uonyeshe la mwisho litaangukia wapi. Mwenzako ayapande yote kuhakiki. Badilishaneni.
      ar: اغرف واقسم. ضع حفنة كبيرة في حفرة من لوح فارغ، وعُدّها. اصنع أكوامًا في كل منها ثلاث عشرة؛ وما يزيد هو الباقي. اكتب عملية القسمة، وحدّد أين ستقع آخر حبّة. يوزّعها زميلك كلها للتحقق. ثم تتبادلان.
    look-for:
      en: Pupils who take a lap to be twelve or fourteen. Have them sow one lap on an empty board, and count the beans on it.
      es: Quien cree que una vuelta son doce o catorce. Pídele que siembre una vuelta en un tablero vacío y cuente los frijoles.
      fr: Les élèves qui comptent douze ou quatorze pour un tour. Faites-leur semer un tour sur un plateau vide, puis compter les haricots posés.
      sw: Wanaodhani mzunguko ni kumi na mbili au kumi na nne. Wapande mzunguko mmoja kwenye ubao mtupu, kisha wahesabu maharagwe.
      ar: من يظن اللفّة اثنتي عشرة أو أربع عشرة. اطلب منه أن يوزّع لفّة واحدة على لوح فارغ، ويعدّ ما عليه من حبّات.

  - id: more-laps
    week: 5
    extra: true
    title:
      en: What the remainder tells us
      es: Lo que nos dice el resto
      fr: Ce que dit le reste
      sw: Baki linatuambia nini
      ar: ماذا يخبرنا الباقي؟
    aim:
      en: Pupils say what the quotient and the remainder each mean on the board.
      es: Los estudiantes dicen qué significan el cociente y el resto en el tablero.
      fr: Les élèves disent ce que représentent le quotient et le reste sur le plateau.
      sw: Wanafunzi wanaeleza maana ya hisa na ya baki kwenye ubao.
      ar: يذكر التلاميذ معنى كل من ناتج القسمة والباقي على اللوح.
    project: {position: "0,28,0,1,0,0,2,1,0,1,0,1,0,2:S"}
    ask:
      - moves: 2
        claims: {lifted: 28, lap: 13, laps: 2, remainder: 2, landing: 3}
        say:
          en: The second hole has 28. How many laps is that, and where does it end?
          es: El segundo hoyo tiene 28. ¿Cuántas vueltas son, y dónde termina?
          fr: Le deuxième trou en a 28. Combien de tours cela fait-il, et où finit le coup ?
          sw: Shimo la pili lina 28. Hiyo ni mizunguko mingapi, na inaishia wapi?
          ar: في الحفرة الثانية 28. كم لفّة تصنع؟ وأين تنتهي؟
        answer:
          en: Two laps and 2 over, since 2 × 13 + 2 = 28. It ends in the fourth hole.
          es: Dos vueltas y sobran 2, porque 2 × 13 + 2 = 28. Termina en el cuarto hoyo.
          fr: Deux tours, et il en reste 2, car 2 × 13 + 2 = 28. Il finit dans le quatrième trou.
          sw: Mizunguko miwili na baki 2, kwa kuwa 2 × 13 + 2 = 28. Inaishia shimo la nne.
          ar: لفّتان والباقي 2، لأن 2 × 13 + 2 = 28. تنتهي في الحفرة الرابعة.
      - moves: 2
        claims: {banked: 2, laps: 2}
        say:
          en: How many of them go in our large hole?
          es: ¿Cuántas de ellas van a nuestro hoyo grande?
          fr: Combien d’entre elles vont dans notre grand trou ?
          sw: Ngapi kati ya hizo zinaingia shimo letu kubwa?
          ar: كم بلية منها تقع في حفرتنا الكبيرة؟
        answer:
          en: Just 2, one for each lap. The remainder does not reach it.
          es: Solo 2, una por vuelta. El resto no llega hasta él.
          fr: Seulement 2, une par tour. Le reste ne l’atteint pas.
          sw: Ni 2 tu, moja kila mzunguko. Baki halifiki huko.
          ar: بليتان فقط، واحدة في كل لفّة. أما الباقي فلا يصل إليها.
    work: [puzzles/laps, puzzles/final-count]
    beans:
      en: Same landing. Choose a starting hole and a target hole on an empty board. Find three different numbers of beans that end on the target, and sow one of them to check. What is the gap between your numbers? What would the next be?
      es: Mismo destino. Elijan un hoyo de salida y otro de llegada en el tablero vacío. Hallen tres cantidades de frijoles que terminen allí, y siembren una para comprobar. ¿Qué distancia hay entre sus números? ¿Cuál sería el siguiente?
      fr: Même arrivée. Sur un plateau vide, choisissez un trou de départ et un trou d’arrivée. Trouvez trois nombres de haricots différents qui y finissent, et semez-en un pour vérifier. Quel est l’écart entre vos nombres ? Quel serait le suivant ?
      sw: Mwisho uleule. Chagueni shimo la kuanzia na la kulenga kwenye ubao mtupu. Tafuteni idadi tatu tofauti za maharagwe zinazoishia hapo, mpande mojawapo kuhakiki. Namba zenu zinapishana kwa ngapi? Inayofuata ingekuwa ipi?
      ar: النهاية نفسها. اختر على لوح فارغ حفرة للبداية وحفرة هدفًا. أوجد ثلاثة أعداد مختلفة من الحبّات تنتهي في الهدف، ووزّع أحدها للتحقق. ما الفرق بين أعدادك؟ وما العدد التالي؟
    look-for:
      en: Pupils who mix up the laps and the remainder. Ask which number says how often we go round, and which says where we stop.
      es: Quien confunde las vueltas con el resto. Pregunta qué número dice cuántas veces damos la vuelta y cuál dice dónde paramos.
      fr: Les élèves qui confondent les tours et le reste. Demandez quel nombre dit combien de fois on fait le tour, et lequel dit où l’on s’arrête.
      sw: Wanaochanganya mizunguko na baki. Uliza namba ipi inasema tunazunguka mara ngapi, na ipi inasema tunasimama wapi.
      ar: "من يخلط بين اللفّات والباقي. اسأله: أي العددين يخبرنا كم مرة ندور، وأيهما يخبرنا أين نتوقف؟"

  - id: test-a-claim
    week: 6
    extra: true
    title:
      en: Test a claim
      es: Ponemos a prueba una idea
      fr: Tester une affirmation
      sw: Kupima dai
      ar: اختبر ادّعاءً
    aim:
      en: Pupils collect results to test a claim, and say what those results can and cannot show.
      es: Los estudiantes reúnen resultados para probar una afirmación, y dicen qué demuestran y qué no.
      fr: Les élèves recueillent des résultats pour tester une affirmation, et disent ce que ces résultats montrent ou non.
      sw: Wanafunzi wanakusanya matokeo ili kupima dai, na kusema yanaweza kuonyesha nini na yasichoweza.
      ar: يجمع التلاميذ نتائج لاختبار ادّعاء، ويذكرون ما تدلّ عليه تلك النتائج وما لا تدلّ عليه.
    project: {position: "3,3,3,3,3,3,0,3,3,3,3,3,3,0:S"}
    ask:
      - moves: 4
        claims: {next-turn: 0, value: -2}
        say:
          en: The fourth hole earns an extra turn. Does that make it the best first move?
          es: El cuarto hoyo da un turno extra. ¿Es por eso la mejor primera jugada?
          fr: Le quatrième trou fait rejouer. Est-ce pour autant le meilleur premier coup ?
          sw: Shimo la nne linaleta zamu ya ziada. Je, huo ndio mwendo bora wa kwanza?
          ar: تعطي الحفرة الرابعة دورًا إضافيًا. هل يجعلها ذلك أفضل نقلة للبداية؟
        answer:
          en: Take a vote first. If both sides play perfectly after it, it loses by 2.
          es: Voten primero. Si después los dos juegan a la perfección, pierde por 2.
          fr: Faites d’abord voter. Si les deux côtés jouent ensuite sans faute, il perd de 2.
          sw: Pigeni kura kwanza. Pande zote zikicheza bila kosa baada yake, unashindwa kwa 2.
          ar: أجرِ تصويتًا أولًا. إذا لعب الطرفان بعدها بلا خطأ، خسرت هذه النقلة بفارق بليتين.
      - moves: 5
        claims: {value: 2}
        say:
          en: A computer has shown that the fifth hole wins by 2 with perfect play. Will it always win in our class?
          es: Una computadora demostró que el quinto hoyo gana por 2 con juego perfecto. ¿Ganará siempre en nuestra clase?
          fr: Un ordinateur a montré que le cinquième trou gagne de 2 avec un jeu parfait. Gagnera-t-il toujours dans notre classe ?
          sw: Kompyuta imethibitisha kuwa shimo la tano linashinda kwa 2 ukicheza bila kosa. Je, litashinda kila mara darasani?
          ar: أثبت الحاسوب أن الحفرة الخامسة تفوز بفارق بليتين عند اللعب بلا خطأ. فهل ستفوز دائمًا في فصلنا؟
        answer:
          en: Probably not, since we all make slips. Our games can test what works for us, but cannot prove what is best.
          es: Seguramente no, porque todos fallamos. Nuestras partidas muestran qué nos funciona, pero no demuestran qué es lo mejor.
          fr: Sans doute pas, car nous faisons tous des erreurs. Nos parties peuvent tester ce qui marche pour nous, mais pas prouver ce qui est le meilleur.
          sw: Huenda sivyo, kwa kuwa sote hukosea. Michezo yetu inaonyesha kinachotufaa, lakini haithibitishi kilicho bora.
          ar: الأرجح لا، فكلنا نخطئ. مبارياتنا تختبر ما ينفعنا نحن، لكنها لا تثبت ما هو الأفضل.
    work: [opening, games/marble/play-1]
    beans:
      en: Does going first help? Each pair plays two whole games from three beans a hole, taking turns to start. Tally on the class board whether the starter won, drew or lost. What fraction did starters win? Is that enough games to be sure?
      es: ¿Ayuda empezar? Cada pareja juega dos partidas enteras con tres frijoles por hoyo, y empieza una cada uno. Anoten en la pizarra si quien empezó ganó, empató o perdió. ¿Qué fracción ganó? ¿Bastan esas partidas para estar seguros?
      fr: Commencer, est-ce un avantage ? Chaque binôme joue deux parties entières avec trois haricots par trou, en commençant à tour de rôle. Notez au tableau si celui qui commence gagne, fait match nul ou perd. Quelle fraction des parties a-t-il gagnée ? Y en a-t-il assez pour être sûr ?
      sw: Je, kuanza kunasaidia? Kila jozi icheze michezo miwili mizima na maharagwe matatu kila shimo, wakipokezana kuanza. Andikeni ubaoni kama aliyeanza alishinda, alitoka sare au alishindwa. Walioanza walishinda sehemu gani? Michezo hiyo inatosha kuwa na uhakika?
      ar: هل يفيد البدء أولًا؟ يلعب كل تلميذين مباراتين كاملتين بثلاث حبّات في كل حفرة، ويتناوبان البدء. سجّلوا على السبورة بعلامات العدّ هل فاز البادئ أم تعادل أم خسر. ما الكسر الذي يمثّل فوز البادئين؟ هل تكفي هذه المباريات لنتأكد؟
    look-for:
      en: Pupils who decide from their own one game. Ask what the rest of the tally says, and why each pair swapped who started.
      es: Quien saca conclusiones de su única partida. Pregunta qué dice el resto del recuento y por qué cada pareja cambió quién empezaba.
      fr: Les élèves qui concluent d’après leur seule partie. Demandez ce que dit le reste du relevé, et pourquoi chacun a commencé à son tour.
      sw: Wanaoamua kwa mchezo wao mmoja tu. Uliza matokeo mengine yanasemaje, na kwa nini kila jozi ilipokezana kuanza.
      ar: من يحكم من مباراته وحدها. اسأله ماذا تقول بقية النتائج، ولماذا تناوب كل تلميذين البدء.

  - id: more-than-half
    week: 6
    title:
      en: More than half
      es: Más de la mitad
      fr: Plus de la moitié
      sw: Zaidi ya nusu
      ar: أكثر من النصف
    aim:
      en: Pupils use half of a total, and a missing part, to prove that a game is won. Then they show what they have learned.
      es: Los estudiantes usan la mitad de un total y la parte que falta para demostrar que una partida está ganada. Después muestran lo aprendido.
      fr: Les élèves utilisent la moitié d’un total et un complément pour prouver qu’une partie est gagnée. Puis ils montrent ce qu’ils ont appris.
      sw: Wanafunzi wanatumia nusu ya jumla, na sehemu inayokosekana, kuthibitisha ushindi. Kisha wanaonyesha walichojifunza.
      ar: يستعمل التلاميذ نصف المجموع والجزء الناقص ليثبتوا أن المباراة حُسمت. ثم يُظهرون ما تعلّموه.
    project: {position: "2,1,3,0,2,1,14,2,1,0,2,1,1,6:S"}
    ask:
      - claims: {total: 36, majority: 19}
        say:
          en: There are 36 marbles. What is the smallest score that is sure to win? Why?
          es: Hay 36 canicas. ¿Cuál es el menor puntaje que gana seguro? ¿Por qué?
          fr: Il y a 36 billes. Quel est le plus petit score qui gagne à coup sûr ? Pourquoi ?
          sw: Kuna gololi 36. Alama ndogo zaidi zinazohakikisha ushindi ni ngapi? Kwa nini?
          ar: في اللعبة 36 بلية. ما أصغر نتيجة تضمن الفوز؟ ولماذا؟
        answer:
          en: It is 19. Half is 36 ÷ 2 = 18, and the other side could get at most 36 − 19 = 17.
          es: Es 19. La mitad es 36 ÷ 2 = 18, y el rival podría tener como mucho 36 − 19 = 17.
          fr: C’est 19. La moitié est 36 ÷ 2 = 18, et l’autre côté aurait au plus 36 − 19 = 17.
          sw: Ni 19. Nusu ni 36 ÷ 2 = 18, na mpinzani hawezi kuzidi 36 − 19 = 17.
          ar: هي 19. النصف هو 36 ÷ 2 = 18، وأكثر ما يمكن أن يجمعه اللاعب الآخر هو 36 − 19 = 17.
      - claims: {own-store: 14, other-store: 6, majority: 19, in-play: 16}
        say:
          en: How many more do we need? Could the other side still win?
          es: ¿Cuántas nos faltan? ¿Todavía le alcanzan las canicas al rival?
          fr: Combien nous en manque-t-il ? L’autre côté peut-il encore gagner ?
          sw: Tunahitaji ngapi zaidi? Je, bado kuna za kutosha mpinzani kushinda?
          ar: كم ينقصنا؟ وهل ما زال اللاعب الآخر يستطيع الفوز؟
        answer:
          en: We need 19 − 14 = 5. They need 19 − 6 = 13, and there are still 16 in play.
          es: Nos faltan 19 − 14 = 5. Al rival, 19 − 6 = 13, y quedan 16 en juego.
          fr: Il nous en manque 19 − 14 = 5. Il lui en manque 19 − 6 = 13, et il en reste 16 en jeu.
          sw: Tunahitaji 19 − 14 = 5. Yeye anahitaji 19 − 6 = 13, na bado 16 ziko mchezoni.
          ar: ينقصنا 19 − 14 = 5. وينقصه 19 − 6 = 13، وما زالت في اللعب 16 بلية.
    work: [half, puzzles/missing-part, puzzles/number-check-older-again]
    beans:
      en: Claim the win. Pairs choose two or three beans a hole, and work out the total and the score that is sure to win. After each turn, say how many more you need. To win, stop the game and explain why you cannot be caught.
      es: Declara la victoria. Cada pareja elige dos o tres frijoles por hoyo, y calcula el total y el puntaje que gana seguro. Tras cada turno, di cuántos te faltan. Para ganar, detén la partida y explica por qué ya no te alcanzan.
      fr: Annonce ta victoire. Chaque binôme choisit deux ou trois haricots par trou, et calcule le total et le score qui gagne à coup sûr. Après chaque tour, on dit combien il en manque. Pour gagner, on arrête la partie en expliquant pourquoi on ne peut plus être rattrapé.
      sw: Tangaza ushindi. Kila jozi ichague maharagwe mawili au matatu kila shimo, ikokotoe jumla na alama za ushindi wa uhakika. Baada ya kila zamu, sema unahitaji mangapi zaidi. Ili kushinda, simamisha mchezo ueleze kwa nini hufikiwi tena.
      ar: أعلن فوزك. يختار كل تلميذين حبّتين أو ثلاثًا لكل حفرة، ويحسبان المجموع والنتيجة التي تضمن الفوز. بعد كل دور، قل كم ينقصك. لتفوز، أوقف المباراة واشرح لماذا لا يمكن اللحاق بك.
    look-for:
      en: Pupils who claim a win at exactly half. Ask what happens if the other player gets all the rest. Leave time for the number check, and give no help in it.
      es: Quien declara la victoria con la mitad justa. Pregunta qué pasa si el rival se lleva todo lo demás. Deja tiempo para la prueba de números y no ayudes en ella.
      fr: Les élèves qui annoncent leur victoire avec tout juste la moitié. Demandez ce qui arrive si l’autre prend tout le reste. Gardez du temps pour le bilan de calcul, et n’y aidez pas.
      sw: Wanaotangaza ushindi wakiwa na nusu kamili. Uliza itakuwaje mwenzao akipata yote yaliyobaki. Acha muda wa jaribio la namba, na usisaidie.
      ar: من يعلن فوزه عند النصف بالضبط. اسأله ماذا يحدث لو أخذ اللاعب الآخر كل الباقي. اترك وقتًا لاختبار الأعداد، ولا تساعد فيه.
