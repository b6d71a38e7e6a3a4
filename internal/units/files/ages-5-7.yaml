id: ages-5-7
rules: marble
level: 1
minutes: {together: 8, tablets: 15, beans: 12}
title:
  en: Counting and adding, ages 5 to 7
  es: Contar y sumar, de 5 a 7 años
  fr: Compter et additionner, de 5 à 7 ans
  sw: Kuhesabu na kujumlisha, miaka 5 hadi 7
  ar: العدّ والجمع، من 5 إلى 7 سنوات
about:
  en: Seeing how many, one more and one fewer, counting on, adding and comparing.
  es: Ver cuántas hay, una más y una menos, seguir contando, sumar y comparar.
  fr: Reconnaître une quantité, un de plus et un de moins, surcompter, additionner et comparer.
  sw: Kuona idadi, moja zaidi na moja pungufu, kuendelea kuhesabu, kujumlisha na kulinganisha.
  ar: إدراك العدد بالنظر، والأكثر بواحد والأقل بواحد، وإكمال العدّ، والجمع، والمقارنة.
meetings:
  - id: meet-the-board
    week: 1
    title:
      en: Meet the board
      es: Conocemos el tablero
      fr: Découvrir le plateau
      sw: Tuujue ubao
      ar: نتعرّف على اللوح
    aim:
      en: Children count a small group, one number for each thing, and know that the last number says how many.
      es: Los niños cuentan un grupo pequeño, un número por cada cosa, y saben que el último número dice cuántas hay.
      fr: Les enfants dénombrent une petite collection, un nombre par objet, et savent que le dernier nombre dit combien il y en a.
      sw: Watoto wanahesabu kikundi kidogo, namba moja kwa kila kitu, na kujua kuwa namba ya mwisho ndiyo idadi.
      ar: يعدّ الأطفال مجموعة صغيرة، عددًا لكل شيء، ويعرفون أن آخر عدد يقولونه هو عدد المجموعة.
    project: {lesson: board, step: three-in-each}
    ask:
      - claims: {hole-2: 3}
        say:
          en: How many marbles are in the second hole? Show me on your fingers.
          es: ¿Cuántas canicas hay en el segundo hoyo? Muéstrenlo con los dedos.
          fr: Combien y a-t-il de billes dans le deuxième trou ? Montrez-le avec vos doigts.
          sw: Shimo la pili lina gololi ngapi? Nionyesheni kwa vidole.
          ar: كم بلية في الحفرة الثانية؟ أروني بأصابعكم.
        answer:
          en: There are 3. Count them together, then ask “So how many?” again.
          es: Hay 3. Cuéntenlas juntos y vuelve a preguntar «Entonces, ¿cuántas hay?».
          fr: "Il y en a 3. Comptez-les ensemble, puis redemandez : « Alors, combien ? »"
          sw: Ziko 3. Zihesabuni pamoja, kisha uliza tena “Kwa hiyo ni ngapi?”
          ar: "فيها 3. عُدّوها معًا، ثم اسأل من جديد: «إذن كم عددها؟»"
      - claims: {own-row: 18, other-row: 18}
        say:
          en: Does one side have more? How could we tell without counting?
          es: ¿Tiene más un lado que el otro? ¿Cómo saberlo sin contar?
          fr: Un côté en a-t-il plus que l’autre ? Comment le savoir sans compter ?
          sw: Je, upande mmoja una nyingi zaidi? Tutajuaje bila kuhesabu?
          ar: هل في أحد الجانبين أكثر من الآخر؟ كيف نعرف دون أن نعدّ؟
        answer:
          en: No. Match each hole with the one across from it. Each side has 18.
          es: No. Emparejen cada hoyo con el de enfrente. Cada lado tiene 18.
          fr: Non. Associez chaque trou à celui d’en face. Chaque côté en a 18.
          sw: Hapana. Linganisha kila shimo na lililo mkabala nalo. Kila upande una 18.
          ar: لا. نطابق كل حفرة بالتي تقابلها. في كل جانب 18.
    work: [puzzles/number-check, board]
    beans:
      en: What changed? Pairs put three beans in every small hole. One child shuts their eyes while the other moves one bean to another hole. The first finds the hole with more and the hole with fewer, and puts it right. Swap.
      es: ¿Qué cambió? Cada pareja pone tres frijoles en cada hoyo pequeño. Uno cierra los ojos y el otro pasa un frijol a otro hoyo. El primero busca el hoyo con más y el hoyo con menos, y lo arregla. Luego cambian.
      fr: Qu’est-ce qui a changé ? Chaque binôme met trois haricots dans chaque petit trou. Un enfant ferme les yeux pendant que l’autre change un haricot de trou. Le premier cherche le trou qui en a plus et celui qui en a moins, et remet tout en ordre. On échange.
      sw: Nini kimebadilika? Wawili wawili waweke maharagwe matatu katika kila shimo dogo. Mmoja afumbe macho, mwenzake ahamishe haragwe moja. Wa kwanza atafute shimo lenye mengi na lenye machache, kisha arekebishe. Wabadilishane.
      ar: ما الذي تغيّر؟ يضع كل طفلين ثلاث حبّات في كل حفرة صغيرة. يغمض أحدهما عينيه، وينقل الآخر حبّة إلى حفرة أخرى. يبحث الأول عن الحفرة التي زادت والتي نقصت، ويعيد الحبّة. ثم يتبادلان.
    look-for:
      en: Children who count a bean twice, or start again when you ask how many. Have them slide each bean aside as they count. Give no help in the number check; “Not sure” is a good answer.
      es: Quien cuenta un frijol dos veces o empieza de nuevo al preguntarle cuántos hay. Pídele que aparte cada frijol al contarlo. No ayudes en la prueba de números; no saber una respuesta está bien.
      fr: Les enfants qui comptent deux fois un haricot, ou recomptent quand vous demandez combien. Faites-leur écarter chaque haricot compté. N’aidez pas pendant le bilan de calcul ; « Je ne sais pas » est une bonne réponse.
      sw: Watoto wanaohesabu haragwe mara mbili, au kuanza upya ukiuliza ni mangapi. Wasogeze kila haragwe pembeni wanapohesabu. Usisaidie katika jaribio la namba; kutojua jibu ni sawa.
      ar: من يعدّ الحبّة مرتين، أو يعيد العدّ حين تسأله عن العدد. اطلب منه أن يزيح كل حبّة وهو يعدّها. لا تساعد في اختبار الأعداد؛ فقول «لا أعرف» إجابة جيدة.

  - id: quick-looks
    week: 1
    extra: true
    title:
      en: Quick looks
      es: De un vistazo
      fr: D’un coup d’œil
      sw: Kutazama kwa haraka
      ar: نظرات سريعة
    aim:
      en: Children say how many are in a small group without counting, and see smaller groups inside it.
      es: Los niños dicen cuántas hay en un grupo pequeño sin contar, y ven grupos más pequeños dentro de él.
      fr: Les enfants reconnaissent une petite quantité sans compter, et y voient des groupes plus petits.
      sw: Watoto wanataja idadi ya kikundi kidogo bila kuhesabu, na kuona vikundi vidogo ndani yake.
      ar: يذكر الأطفال عدد مجموعة صغيرة دون عدّ، ويرون فيها مجموعات أصغر.
    project: {skill: at-a-glance}
    ask:
      - say:
          en: Have a quick look, then shut your eyes. How many did you see?
          es: Miren un momento y cierren los ojos. ¿Cuántas vieron?
          fr: Regardez vite, puis fermez les yeux. Combien en avez-vous vu ?
          sw: Tazameni kidogo, kisha fumbeni macho. Mmeona ngapi?
          ar: انظروا نظرة سريعة، ثم أغمضوا أعينكم. كم رأيتم؟
        answer:
          en: Take answers on fingers, then look again and count to check. Do four or five puzzles.
          es: Que respondan con los dedos; luego miren otra vez y cuenten para comprobar. Hagan cuatro o cinco retos.
          fr: Faites répondre avec les doigts, puis regardez de nouveau et comptez pour vérifier. Faites quatre ou cinq défis.
          sw: Wajibu kwa vidole, kisha tazameni tena na kuhesabu ili kuhakikisha. Fanyeni mafumbo manne au matano.
          ar: خذ الإجابات بالأصابع، ثم انظروا من جديد وعُدّوا للتحقق. حُلّوا أربعة ألغاز أو خمسة.
      - say:
          en: What smaller groups did you see?
          es: ¿Qué grupos más pequeños vieron?
          fr: Quels petits groupes avez-vous vus ?
          sw: Mmeona vikundi gani vidogo?
          ar: ما المجموعات الأصغر التي رأيتموها؟
        answer:
          en: Welcome every way that makes the number, and write it as a sum, like 2 + 2 = 4.
          es: Acepta toda forma que dé el número, y escríbela como suma, por ejemplo 2 + 2 = 4.
          fr: Accueillez toutes les décompositions justes, et écrivez-les sous forme d’addition, comme 2 + 2 = 4.
          sw: Kubali kila njia inayotoa idadi hiyo, na uiandike kama hesabu, mfano 2 + 2 = 4.
          ar: رحّب بكل طريقة تكوّن العدد، واكتبها جملة جمع، مثل 2 + 2 = 4.
    work: [puzzles/at-a-glance]
    beans:
      en: Peep. One child hides up to five beans in a hole under a hand, lifts the hand for a moment, and covers them again. The other puts the same number in the hole across. Uncover and match them one to one. Swap.
      es: ¡Cucú! Uno esconde hasta cinco frijoles en un hoyo bajo la mano, la levanta un instante y vuelve a taparlos. El otro pone la misma cantidad en el hoyo de enfrente. Destapan y los emparejan uno a uno. Luego cambian.
      fr: Coucou. Un enfant cache sous sa main jusqu’à cinq haricots dans un trou, lève la main un instant, puis les recouvre. L’autre en met autant dans le trou d’en face. On découvre et on les associe un à un. On échange.
      sw: Chungulia. Mmoja afiche hadi maharagwe matano shimoni chini ya kiganja, akiinue kidogo, kisha afunike tena. Mwenzake aweke idadi hiyohiyo katika shimo la mkabala. Wafunue na kulinganisha moja kwa moja. Wabadilishane.
      ar: لمحة. يخفي طفل تحت يده خمس حبّات أو أقل في حفرة، ويرفع يده لحظة، ثم يغطيها. يضع الآخر العدد نفسه في الحفرة المقابلة. يكشفان الحبّات ويطابقانها واحدة بواحدة. ثم يتبادلان.
    look-for:
      en: Children who nod or point at every bean. Go back to two and three with them, then lay out four and five as on a dice.
      es: Quien cabecea o señala cada frijol. Vuelve con él a dos y tres, y luego coloca cuatro y cinco como en un dado.
      fr: Les enfants qui hochent la tête ou pointent à chaque haricot. Revenez avec eux à deux et trois, puis disposez quatre et cinq comme sur un dé.
      sw: Watoto wanaotikisa kichwa au kuonyesha kila haragwe. Rudi nao kwenye mawili na matatu, kisha panga manne na matano kama kwenye dadu.
      ar: من يومئ برأسه أو يشير إلى كل حبّة. ارجع معه إلى الاثنتين والثلاث، ثم رتّب الأربع والخمس كنقاط النرد.

  - id: one-in-each
    week: 2
    title:
      en: One in each hole
      es: Una en cada hoyo
      fr: Une dans chaque trou
      sw: Moja kila shimo
      ar: واحدة في كل حفرة
    aim:
      en: Children sow one marble for each number they say, and predict where the last one will land.
      es: Los niños siembran una canica por cada número que dicen, y predicen dónde caerá la última.
      fr: Les enfants sèment une bille par nombre dit, et prévoient où tombera la dernière.
      sw: Watoto wanapanda gololi moja kwa kila namba wanayotaja, na kutabiri ya mwisho itaangukia wapi.
      ar: يوزّع الأطفال بلية مع كل عدد يقولونه، ويتوقعون أين تقع الأخيرة.
    project: {lesson: sowing, step: last-of-four}
    ask:
      - moves: 2
        claims: {lifted: 4, first-drop: 2}
        say:
          en: We pick up all 4 marbles from the second hole. Where do we say “one”?
          es: Recogemos las 4 canicas del segundo hoyo. ¿Dónde decimos «uno»?
          fr: Nous prenons les 4 billes du deuxième trou. Où disons-nous « un » ?
          sw: Tunachukua gololi zote 4 za shimo la pili. Tutasema “moja” wapi?
          ar: نلتقط 4 بليات، هي كل ما في الحفرة الثانية. أين نقول «واحد»؟
        answer:
          en: At the third hole. The hole that we emptied is not counted.
          es: En el tercer hoyo. El hoyo que vaciamos no se cuenta.
          fr: Au troisième trou. On ne compte pas le trou que l’on a vidé.
          sw: Kwenye shimo la tatu. Shimo tulilotoa gololi halihesabiwi.
          ar: عند الحفرة الثالثة. لا نعدّ الحفرة التي أفرغناها.
      - moves: 2
        claims: {landing: 5}
        say:
          en: Point to where the last one will land. Were we right?
          es: Señalen dónde caerá la última. ¿Acertamos?
          fr: Montrez où tombera la dernière. Avions-nous raison ?
          sw: Onyesheni ya mwisho itakapoangukia. Tumepatia?
          ar: أشيروا إلى المكان الذي ستقع فيه الأخيرة. هل أصبنا؟
        answer:
          en: In the sixth hole. Go on a marble at a time, with everyone counting aloud.
          es: En el sexto hoyo. Avanza canica a canica mientras todos cuentan en voz alta.
          fr: Dans le sixième trou. Avancez bille par bille, en comptant tous à voix haute.
          sw: Kwenye shimo la sita. Endelea gololi moja moja, wote wakihesabu kwa sauti.
          ar: في الحفرة السادسة. تقدّم بلية بلية، والجميع يعدّون بصوت مسموع.
    work: [sowing, puzzles/at-a-glance]
    beans:
      en: Mark the spot. Put one to three beans in each small hole. One child chooses a hole; the other puts a finger where its last bean will land. Sow to check, counting aloud. Swap after every move.
      es: Marca el lugar. Pongan de uno a tres frijoles en cada hoyo pequeño. Uno elige un hoyo; el otro pone el dedo donde caerá el último frijol. Siembran contando en voz alta para comprobarlo. Cambian en cada jugada.
      fr: Montre l’endroit. Mettez de un à trois haricots dans chaque petit trou. Un enfant choisit un trou ; l’autre pose un doigt là où tombera le dernier haricot. On sème pour vérifier, en comptant à voix haute. On échange à chaque coup.
      sw: Onyesha mahali. Wekeni haragwe moja hadi matatu katika kila shimo dogo. Mmoja achague shimo; mwenzake aweke kidole haragwe la mwisho litakapoangukia. Wapande wakihesabu kwa sauti. Wabadilishane kila mwendo.
      ar: حدّد المكان. توضع في كل حفرة صغيرة من حبّة إلى ثلاث. يختار طفل حفرة، ويضع الآخر إصبعه حيث ستقع آخر حبّة منها. يوزّعان للتحقق، ويعدّان بصوت مسموع. يتبادلان بعد كل نقلة.
    look-for:
      en: Children who always land one short. They are probably counting the hole they started from. Have them lift all the beans first, and say a number only as a bean drops.
      es: Quien siempre se queda un hoyo corto. Es probable que cuente el hoyo de salida. Pídele que levante primero todos los frijoles y diga un número solo al soltar uno.
      fr: Les enfants qui s’arrêtent toujours un trou trop tôt. Ils comptent sans doute le trou de départ. Faites-leur d’abord prendre tous les haricots, et ne dire un nombre que lorsqu’un haricot tombe.
      sw: Watoto wanaopungukiwa shimo moja kila mara. Huenda wanahesabu shimo waliloanzia. Wachukue maharagwe yote kwanza, na wataje namba pale tu haragwe linapoanguka.
      ar: من يتوقف دائمًا قبل المكان الصحيح بحفرة. الأرجح أنه يعدّ الحفرة التي بدأ منها. اطلب منه أن يرفع الحبّات كلها أولًا، وألّا يقول عددًا إلا حين تقع حبّة.

  - id: one-more
    week: 2
    extra: true
    title:
      en: One more and one fewer
      es: Una más y una menos
      fr: Un de plus, un de moins
      sw: Moja zaidi na moja pungufu
      ar: أكثر بواحد وأقل بواحد
    aim:
      en: Children say one more and one fewer than a number without counting from the start.
      es: Los niños dicen uno más y uno menos que un número sin contar desde el principio.
      fr: Les enfants disent un de plus et un de moins qu’un nombre, sans recompter depuis le début.
      sw: Watoto wanataja moja zaidi na moja pungufu ya namba bila kuhesabu tangu mwanzo.
      ar: يذكر الأطفال العدد الأكثر بواحد والأقل بواحد دون أن يعدّوا من البداية.
    project: {position: "3,2,4,1,3,2,0,3,3,3,4,4,4,0:S"}
    ask:
      - moves: 1
        claims: {hole-3: 4, after-hole-3: 5}
        say:
          en: We will sow the first hole. The third hole has 4 now. How many will it have?
          es: Vamos a sembrar el primer hoyo. El tercer hoyo tiene 4. ¿Cuántas tendrá?
          fr: Nous allons semer le premier trou. Le troisième trou en a 4. Combien en aura-t-il ?
          sw: Tutapanda kutoka shimo la kwanza. Shimo la tatu lina 4 sasa. Litakuwa na ngapi?
          ar: سنوزّع ما في الحفرة الأولى. في الحفرة الثالثة 4 الآن. كم سيصير فيها؟
        answer:
          en: "One more: 4 + 1 = 5. It is the next number when we count."
          es: "Una más: 4 + 1 = 5. Es el número que sigue al contar."
          fr: "Une de plus : 4 + 1 = 5. C’est le nombre suivant quand on compte."
          sw: "Moja zaidi: 4 + 1 = 5. Ndiyo namba inayofuata tunapohesabu."
          ar: "أكثر بواحدة: 4 + 1 = 5. إنه العدد التالي حين نعدّ."
      - moves: 1
        claims: {lifted: 3}
        say:
          en: We hold 3 marbles and drop one. How many are in our hand now?
          es: Tenemos 3 canicas en la mano y soltamos una. ¿Cuántas quedan?
          fr: Nous tenons 3 billes et nous en posons une. Combien en avons-nous en main ?
          sw: Tumeshika gololi 3, tukaangusha moja. Zimebaki ngapi mkononi?
          ar: في يدنا 3 بليات، ونضع واحدة. كم بقي في يدنا؟
        answer:
          en: "One fewer: 3 − 1 = 2. Count back together as the hand empties."
          es: "Una menos: 3 − 1 = 2. Cuenten hacia atrás mientras la mano se vacía."
          fr: "Une de moins : 3 − 1 = 2. Comptez ensemble à rebours pendant que la main se vide."
          sw: "Moja pungufu: 3 − 1 = 2. Hesabuni kurudi nyuma mkono unapoisha gololi."
          ar: "أقل بواحدة: 3 − 1 = 2. عُدّوا معًا تنازليًا حتى تفرغ اليد."
    work: [puzzles/one-more-one-fewer]
    beans:
      en: Closed hand. Count up to six beans into one child’s hand, and close it. They sow along the row. After each bean, their partner says how many are still hidden. Open the hand now and then to check. Swap.
      es: Mano cerrada. Cuenten hasta seis frijoles en la mano de uno, que la cierra y siembra por la fila. Tras cada frijol, su pareja dice cuántos quedan escondidos. De vez en cuando abren la mano para comprobar. Luego cambian.
      fr: Main fermée. Comptez jusqu’à six haricots dans la main d’un enfant, qui la referme. Il sème le long de la rangée. Après chaque haricot, son partenaire dit combien sont encore cachés. On ouvre parfois la main pour vérifier. On échange.
      sw: Ngumi. Hesabuni hadi maharagwe sita mkononi mwa mmoja, aufumbe. Apande kwenye safu. Baada ya kila haragwe, mwenzake aseme mangapi yamebaki. Afumbue mara kwa mara kuhakikisha. Wabadilishane.
      ar: اليد المغلقة. تُعدّ ست حبّات أو أقل في يد طفل، ثم يغلقها ويوزّع على طول الصف. بعد كل حبّة يقول زميله كم بقي مخفيًا. تُفتح اليد بين حين وآخر للتحقق. ثم يتبادلان.
    look-for:
      en: Children who recount the whole hole after one bean is added. Cover it, drop a bean in, and ask what number comes next.
      es: Quien vuelve a contar todo el hoyo tras añadir un frijol. Tápalo, echa un frijol y pregunta qué número sigue.
      fr: Les enfants qui recomptent tout le trou quand on ajoute un haricot. Couvrez-le, glissez-y un haricot, et demandez quel nombre vient après.
      sw: Watoto wanaohesabu upya shimo zima haragwe moja likiongezwa. Lifunike, tia haragwe, kisha uliza namba gani inafuata.
      ar: من يعيد عدّ الحفرة كلها بعد إضافة حبّة واحدة. غطِّها، وأسقط فيها حبّة، واسأل عن العدد التالي.

  - id: round-the-corner
    week: 3
    title:
      en: Round the corner
      es: Doblamos la esquina
      fr: Prendre le virage
      sw: Kuzunguka kona
      ar: حول الزاوية
    aim:
      en: Children keep a count going round the corner, and say how many their large hole has after one more.
      es: Los niños siguen contando al doblar la esquina, y dicen cuántas tiene su hoyo grande con una más.
      fr: Les enfants continuent de compter dans le virage, et disent combien leur grand trou en contient avec une de plus.
      sw: Watoto wanaendelea kuhesabu wakizunguka kona, na kusema shimo lao kubwa lina ngapi likiongezewa moja.
      ar: يواصل الأطفال العدّ حول الزاوية، ويذكرون كم يصير في حفرتهم الكبيرة بعد زيادة واحدة.
    project: {lesson: corner, step: past-your-large-hole}
    ask:
      - moves: 5
        claims: {lifted: 4, landing: 8}
        say:
          en: The fifth hole has 4 marbles. Will the last one stay on our side?
          es: El quinto hoyo tiene 4 canicas. ¿Se quedará la última en nuestro lado?
          fr: Le cinquième trou a 4 billes. La dernière restera-t-elle de notre côté ?
          sw: Shimo la tano lina gololi 4. Je, ya mwisho itabaki upande wetu?
          ar: في الحفرة الخامسة 4 بليات. هل تبقى الأخيرة في جانبنا؟
        answer:
          en: No. It lands two holes into the far row. Our large hole is one of the stops.
          es: No. Cae dos hoyos dentro de la otra fila. Nuestro hoyo grande es uno de los pasos.
          fr: Non. Elle avance de deux trous dans la rangée d’en face. Notre grand trou compte pour un pas.
          sw: Hapana. Inaingia mashimo mawili ndani ya safu ya mbali. Shimo letu kubwa ni kituo kimojawapo.
          ar: لا. تقع في ثاني حفرة من الصف البعيد. حفرتنا الكبيرة إحدى المحطات.
      - moves: 5
        claims: {own-store: 2, after-own-store: 3}
        say:
          en: Our large hole has 2. How many will it have when we have gone past?
          es: Nuestro hoyo grande tiene 2. ¿Cuántas tendrá cuando pasemos?
          fr: Notre grand trou en a 2. Combien en aura-t-il après notre passage ?
          sw: Shimo letu kubwa lina 2. Litakuwa na ngapi tukishapita?
          ar: في حفرتنا الكبيرة بليتان. كم سيصير فيها بعد أن نمرّ بها؟
        answer:
          en: "One more: 2 + 1 = 3."
          es: "Una más: 2 + 1 = 3."
          fr: "Une de plus : 2 + 1 = 3."
          sw: "Moja zaidi: 2 + 1 = 3."
          ar: "أكثر بواحدة: 2 + 1 = 3."
    work: [corner, puzzles/one-more-one-fewer]
    beans:
      en: First to five. Start with three beans in each small hole, and take turns to sow, with no extra turns or captures. Whenever a bean drops in your large hole, say its new number. The first to five wins.
      es: El primero en llegar a cinco. Empiecen con tres frijoles por hoyo pequeño y siembren por turnos, sin turnos extra ni capturas. Cada vez que cae un frijol en tu hoyo grande, di cuántos tiene. Gana quien llegue a cinco.
      fr: Le premier à cinq. Avec trois haricots par petit trou, on sème chacun son tour, sans tours en plus ni captures. Quand un haricot tombe dans son grand trou, on annonce le nouveau total. Le premier à cinq gagne.
      sw: Wa kwanza kufika matano. Anzeni na maharagwe matatu kila shimo dogo, mpande kwa zamu, bila zamu za ziada wala kula. Haragwe likiingia shimo lako kubwa, taja idadi mpya. Anayefikisha matano kwanza anashinda.
      ar: السباق إلى خمس. يبدأ الطفلان بثلاث حبّات في كل حفرة صغيرة، ويتناوبان التوزيع، بلا أدوار إضافية ولا أسر. كلما وقعت حبّة في حفرتك الكبيرة، قل عددها الجديد. يفوز من يصل إلى خمس أولًا.
    look-for:
      en: Children who jump over their own large hole, or turn back at the corner. Trace the way with a finger first, saying “one for me” at the large hole.
      es: Quien se salta su propio hoyo grande o da la vuelta en la esquina. Recorran antes el camino con el dedo, diciendo «una para mí» en el hoyo grande.
      fr: Les enfants qui sautent leur grand trou, ou font demi-tour au virage. Tracez d’abord le chemin du doigt, en disant « un pour moi » au grand trou.
      sw: Watoto wanaoruka shimo lao kubwa, au kurudi nyuma kwenye kona. Fuateni njia kwa kidole kwanza, mkisema “moja yangu” kwenye shimo kubwa.
      ar: من يقفز فوق حفرته الكبيرة، أو يرجع عند الزاوية. تتبّع معه الطريق بالإصبع أولًا، وقولا «واحدة لي» عند الحفرة الكبيرة.

  - id: the-long-way
    week: 3
    extra: true
    title:
      en: The long way round
      es: La vuelta larga
      fr: Le grand tour
      sw: Njia ndefu
      ar: الطريق الطويل
    aim:
      en: Children keep track of a count of up to ten along a path, leaving out one place on the way.
      es: Los niños llevan una cuenta de hasta diez por un camino, saltándose un lugar.
      fr: Les enfants comptent jusqu’à dix le long d’un chemin sans perdre le fil, en sautant une place.
      sw: Watoto wanafuatilia hesabu hadi kumi kwenye njia, wakiruka sehemu moja.
      ar: يتابع الأطفال العدّ حتى عشرة على مسار، ويتخطّون مكانًا واحدًا في الطريق.
    project: {lesson: corner, step: past-their-large-hole}
    ask:
      - moves: 6
        claims: {lifted: 9, landing: 1}
        say:
          en: The sixth hole has 9 marbles. Will they get back to our side?
          es: El sexto hoyo tiene 9 canicas. ¿Llegarán de vuelta a nuestro lado?
          fr: Le sixième trou a 9 billes. Reviendront-elles de notre côté ?
          sw: Shimo la sita lina gololi 9. Je, zitarudi upande wetu?
          ar: في الحفرة السادسة 9 بليات. هل ستعود إلى جانبنا؟
        answer:
          en: Yes. The last one lands in our second hole.
          es: Sí. La última cae en nuestro segundo hoyo.
          fr: Oui. La dernière tombe dans notre deuxième trou.
          sw: Ndiyo. Ya mwisho inaangukia shimo la pili upande wetu.
          ar: نعم. تقع الأخيرة في الحفرة الثانية من صفنا.
      - moves: 6
        claims: {other-store: 4, after-other-store: 4}
        say:
          en: Pip’s large hole has 4. How many will it have afterwards?
          es: El hoyo grande de Pip tiene 4. ¿Cuántas tendrá después?
          fr: Le grand trou de Pip en a 4. Combien en aura-t-il après ?
          sw: Shimo kubwa la Pip lina 4. Litakuwa na ngapi baadaye?
          ar: في حفرة بيب الكبيرة 4. كم سيكون فيها بعد النقلة؟
        answer:
          en: Still 4. We jump over it, and say no number there.
          es: Seguirá con 4. Lo saltamos, y ahí no decimos ningún número.
          fr: Toujours 4. Nous le sautons, sans dire de nombre.
          sw: Bado 4. Tunaliruka, na hatutaji namba hapo.
          ar: تبقى 4. نقفز فوقها، ولا نقول عندها عددًا.
    work: [puzzles/landing]
    beans:
      en: Big handful. Start with an empty board. One child counts six to ten beans into one of their holes, and covers the other large hole with a hand. Their partner guesses where the last bean will land. Sow to check, clear the board, and swap.
      es: Gran puñado. Con el tablero vacío, uno cuenta de seis a diez frijoles en un hoyo suyo y tapa con la mano el otro hoyo grande. Su pareja adivina dónde caerá el último. Siembran para comprobar, vacían el tablero y cambian.
      fr: Grosse poignée. Sur un plateau vide, un enfant compte de six à dix haricots dans un de ses trous, et couvre de la main l’autre grand trou. Son partenaire prévoit où tombera le dernier. On sème pour vérifier, on vide le plateau, et on échange.
      sw: Konzi kubwa. Anzeni na ubao mtupu. Mmoja ahesabu maharagwe sita hadi kumi katika shimo lake, na kufunika shimo kubwa la mwenzake. Mwenzake akisie la mwisho litaangukia wapi. Wapande kuhakikisha, wasafishe ubao, wabadilishane.
      ar: الحفنة الكبيرة. يبدأ الطفلان بلوح فارغ. يعدّ أحدهما من ست حبّات إلى عشر في إحدى حفره، ويغطي بيده الحفرة الكبيرة الأخرى. يخمّن زميله أين ستقع آخر حبّة. يوزّعان للتحقق، ثم يفرغان اللوح ويتبادلان.
    look-for:
      en: Children whose words run ahead of their hand. Slow them to one word for each drop, with their partner doing the counting.
      es: Quien dice los números más rápido de lo que mueve la mano. Que vaya a una palabra por frijol, y que cuente su pareja.
      fr: "Les enfants dont la voix va plus vite que la main. Ralentissez : un mot par haricot posé, et c’est le partenaire qui compte."
      sw: Watoto ambao maneno yao yanatangulia mkono. Wapunguze mwendo hadi neno moja kwa kila haragwe, mwenzao akihesabu.
      ar: "من يسبق لسانُه يدَه. اجعله يتمهّل: كلمة واحدة مع كل حبّة، وزميله هو الذي يعدّ."

  - id: how-many-more
    week: 4
    title:
      en: How many more?
      es: ¿Cuántas faltan?
      fr: Combien en manque-t-il ?
      sw: Zinahitajika ngapi zaidi?
      ar: كم ينقصنا؟
    aim:
      en: Children count on to find how many more marbles a hole needs to reach the large hole.
      es: Los niños siguen contando para hallar cuántas canicas le faltan a un hoyo para llegar al hoyo grande.
      fr: Les enfants surcomptent pour trouver combien de billes il manque à un trou pour atteindre le grand trou.
      sw: Watoto wanaendelea kuhesabu ili kujua shimo linahitaji gololi ngapi zaidi kufika shimo kubwa.
      ar: يكمل الأطفال العدّ ليعرفوا كم بلية تنقص الحفرة لتصل إلى الحفرة الكبيرة.
    project: {lesson: extra-turns, step: reach-the-large-hole}
    ask:
      - moves: 5
        claims: {lifted: 2, stops: 2, next-turn: 0, extra-turn-holes: 1}
        say:
          en: A last marble in our large hole earns another turn. Which hole has just enough?
          es: Si la última canica cae en nuestro hoyo grande, repetimos turno. ¿Qué hoyo tiene las justas?
          fr: Une dernière bille dans notre grand trou fait rejouer. Quel trou en a juste assez ?
          sw: Gololi ya mwisho ikiingia shimo letu kubwa, tunacheza tena. Shimo gani lina za kutosha hasa?
          ar: إذا وقعت آخر بلية في حفرتنا الكبيرة كسبنا دورًا آخر. أي حفرة فيها ما يكفي بالضبط؟
        answer:
          en: The fifth hole. It has 2 marbles, and is 2 stops away.
          es: El quinto hoyo. Tiene 2 canicas y está a 2 pasos.
          fr: Le cinquième trou. Il a 2 billes, et il est à 2 pas.
          sw: Shimo la tano. Lina gololi 2, na liko umbali wa vituo 2.
          ar: الحفرة الخامسة. فيها بليتان، وتبعد محطتين.
      - moves: 3
        claims: {lifted: 1, stops: 4}
        say:
          en: The third hole is 4 stops away, and has only 1. How many more does it need?
          es: El tercer hoyo está a 4 pasos y solo tiene 1. ¿Cuántas le faltan?
          fr: Le troisième trou est à 4 pas, et n’a que 1 bille. Combien lui en manque-t-il ?
          sw: Shimo la tatu liko umbali wa vituo 4, na lina 1 tu. Linahitaji ngapi zaidi?
          ar: تبعد الحفرة الثالثة 4 محطات، وفيها بلية واحدة فقط. كم ينقصها؟
        answer:
          en: "It needs 3 more: 1 + 3 = 4. Count on with fingers."
          es: "Le faltan 3: 1 + 3 = 4. Sigan contando con los dedos."
          fr: "Il lui en manque 3 : 1 + 3 = 4. Surcomptez sur les doigts."
          sw: "Linahitaji 3 zaidi: 1 + 3 = 4. Endeleeni kuhesabu kwa vidole."
          ar: "تنقصها 3 بليات: 1 + 3 = 4. أكملوا العدّ بالأصابع."
    work: [extra-turns, puzzles/reach-the-store]
    beans:
      en: Top it up. One child puts too few beans in one of their partner’s holes. The partner asks for just enough more to reach the large hole, then sows to check. When every hole has had a turn, play with extra turns.
      es: Complétalo. Uno pone muy pocos frijoles en un hoyo de su pareja. Ella pide justo los que faltan para llegar al hoyo grande y siembra para comprobarlo. Cuando hayan probado todos los hoyos, juegan con turnos extra.
      fr: Complète. Un enfant met trop peu de haricots dans un trou de son partenaire. Celui-ci demande juste ce qui manque pour atteindre le grand trou, puis sème pour vérifier. Quand tous les trous ont servi, on joue avec les tours en plus.
      sw: Jazia. Mmoja aweke maharagwe yasiyotosha katika shimo la mwenzake. Mwenzake aombe yanayokosekana tu ili kufika shimo kubwa, kisha apande kuhakikisha. Wakimaliza mashimo yote, wacheze kwa zamu za ziada.
      ar: أكمل الناقص. يضع طفل في إحدى حفر زميله حبّات أقل مما يلزم. يطلب الزميل ما ينقصه بالضبط ليصل إلى الحفرة الكبيرة، ثم يوزّع للتحقق. بعد تجربة كل الحفر، يلعبان بالأدوار الإضافية.
    look-for:
      en: Children who ask for the whole distance, not what is missing. Lay the beans they have along the way, one a hole, and count the gaps.
      es: Quien pide toda la distancia y no lo que falta. Coloca sus frijoles por el camino, uno por hoyo, y cuenten los huecos.
      fr: Les enfants qui demandent toute la distance, et non ce qui manque. Posez leurs haricots le long du chemin, un par trou, et comptez les places vides.
      sw: Watoto wanaoomba umbali wote badala ya yanayokosekana. Panga maharagwe waliyo nayo njiani, moja kila shimo, kisha hesabuni mapengo.
      ar: من يطلب المسافة كلها بدل الناقص منها. ضع حبّاته على الطريق، واحدة في كل حفرة، وعُدّا الأماكن الخالية.

  - id: just-right
    week: 4
    extra: true
    title:
      en: Too many, too few, just right
      es: Sobran, faltan o son justas
      fr: Trop, pas assez, juste assez
      sw: Nyingi, chache, au sawasawa
      ar: أكثر، أقل، بالضبط
    aim:
      en: Children compare two numbers, and use the words more, fewer and the same.
      es: Los niños comparan dos números y usan las palabras más, menos e igual.
      fr: Les enfants comparent deux nombres, et emploient les mots plus, moins et autant.
      sw: Watoto wanalinganisha namba mbili, na kutumia maneno zaidi, pungufu na sawa.
      ar: "يقارن الأطفال بين عددين، ويستعملون الكلمات: أكثر، وأقل، ويساوي."
    project: {lesson: extra-turns, step: only-passing}
    ask:
      - moves: 4
        claims: {next-turn: 1, banked: 1}
        say:
          en: The fourth hole drops a marble in our large hole. Do we go again?
          es: El cuarto hoyo deja una canica en nuestro hoyo grande. ¿Repetimos turno?
          fr: Le quatrième trou pose une bille dans notre grand trou. Rejouons-nous ?
          sw: Shimo la nne linaangusha gololi katika shimo letu kubwa. Je, tunacheza tena?
          ar: تضع الحفرة الرابعة بلية في حفرتنا الكبيرة. هل نلعب مرة أخرى؟
        answer:
          en: No. It is not the last marble.
          es: No. No es la última canica.
          fr: Non. Ce n’est pas la dernière bille.
          sw: Hapana. Hiyo si gololi ya mwisho.
          ar: لا. فهي ليست البلية الأخيرة.
      - moves: 4
        claims: {lifted: 5, stops: 3}
        say:
          en: It has 5 marbles, and is 3 stops away. Too many or too few? By how many?
          es: Tiene 5 canicas y está a 3 pasos. ¿Sobran o faltan? ¿Cuántas?
          fr: Il a 5 billes, et il est à 3 pas. Trop ou pas assez ? De combien ?
          sw: Lina gololi 5, na liko umbali wa vituo 3. Zimezidi au zimepungua? Kwa ngapi?
          ar: فيها 5 بليات، وتبعد 3 محطات. أهي أكثر مما يلزم أم أقل؟ وبكم؟
        answer:
          en: "Too many: 5 − 3 = 2. Those are the ones that land on Pip’s side."
          es: "Sobran: 5 − 3 = 2. Son las que caen en el lado de Pip."
          fr: "Trop : 5 − 3 = 2. Ce sont celles qui tombent du côté de Pip."
          sw: "Zimezidi: 5 − 3 = 2. Hizo ndizo zinazoangukia upande wa Pip."
          ar: "أكثر: 5 − 3 = 2. وهاتان هما اللتان تقعان في جانب بيب."
    work: [puzzles/extra-turn]
    beans:
      en: Say it first. Play from three beans a hole, with extra turns. Before you sow, say “too many”, “too few” or “just right”. Your partner shows a thumb up or down. The first to eight in the large hole wins.
      es: Dilo primero. Jueguen con tres frijoles por hoyo y con turnos extra. Antes de sembrar, di «sobran», «faltan» o «justos». Tu pareja sube o baja el pulgar. Gana quien llegue a ocho en su hoyo grande.
      fr: Annonce d’abord. On joue avec trois haricots par trou et les tours en plus. Avant de semer, on dit « trop », « pas assez » ou « juste assez ». Le partenaire lève ou baisse le pouce. Le premier à huit dans son grand trou gagne.
      sw: Sema kwanza. Chezeni na maharagwe matatu kila shimo, kwa zamu za ziada. Kabla ya kupanda, sema “yamezidi”, “yamepungua” au “sawasawa”. Mwenzako akubali au akatae kwa kidole gumba. Anayefikisha manane kwanza anashinda.
      ar: قلها أولًا. يلعب الطفلان بثلاث حبّات في كل حفرة، مع الأدوار الإضافية. قبل أن توزّع، قل «أكثر» أو «أقل» أو «بالضبط». يرفع زميلك إبهامه أو يخفضه. يفوز من يجمع ثماني حبّات في حفرته الكبيرة أولًا.
    look-for:
      en: Children who go again whenever they pass the large hole. Hold up the last bean and ask, “Where does this one land?”
      es: Quien repite turno cada vez que pasa por el hoyo grande. Levanta el último frijol y pregunta «¿Dónde cae este?».
      fr: "Les enfants qui rejouent dès qu’ils passent par le grand trou. Levez le dernier haricot et demandez : « Où tombe celui-ci ? »"
      sw: Watoto wanaocheza tena kila wanapopita shimo kubwa. Inua haragwe la mwisho na uulize, “Hili linaangukia wapi?”
      ar: "من يلعب مرة أخرى كلما مرّ بالحفرة الكبيرة. ارفع الحبّة الأخيرة واسأل: «أين تقع هذه؟»"

  - id: add-a-capture
    week: 5
    title:
      en: Adding a capture
      es: Sumamos una captura
      fr: Ajouter une capture
      sw: Kujumlisha tulizokula
      ar: نجمع ما أسرناه
    aim:
      en: Children put two groups together by counting on, and say the number sentence.
      es: Los niños juntan dos grupos contando a partir de uno de ellos, y dicen la suma.
      fr: Les enfants réunissent deux collections en surcomptant, et disent le calcul.
      sw: Watoto wanaunganisha vikundi viwili kwa kuendelea kuhesabu, na kusema hesabu yake.
      ar: يضمّ الأطفال مجموعتين بإكمال العدّ، ويقولون الجملة العددية.
    project: {lesson: captures, step: how-many}
    ask:
      - moves: 1
        claims: {landing: 2, captured: 4}
        say:
          en: We sow the first hole, and land in our empty third hole. We win that marble and those across from it. How many is that?
          es: Sembramos el primer hoyo y caemos en nuestro tercer hoyo, vacío. Ganamos esa canica y las de enfrente. ¿Cuántas son?
          fr: Nous semons le premier trou, et finissons dans notre troisième trou, qui est vide. Nous gagnons cette bille et celles d’en face. Combien cela fait-il ?
          sw: Tunapanda kutoka shimo la kwanza, na kuishia shimo la tatu lililo tupu. Tunapata gololi hiyo na za mkabala. Ni ngapi?
          ar: نوزّع ما في الحفرة الأولى، وننتهي في الحفرة الثالثة الفارغة عندنا. نكسب تلك البلية وما يقابلها. كم المجموع؟
        answer:
          en: "Pip’s and ours together: 3 + 1 = 4."
          es: "Las de Pip y la nuestra: 3 + 1 = 4."
          fr: "Celles de Pip et la nôtre : 3 + 1 = 4."
          sw: "Za Pip na yetu pamoja: 3 + 1 = 4."
          ar: "بليات بيب وبليتنا معًا: 3 + 1 = 4."
      - moves: 1
        claims: {own-store: 3, captured: 4, after-own-store: 7}
        say:
          en: Our large hole had 3. How many will it have now?
          es: Nuestro hoyo grande tenía 3. ¿Cuántas tendrá ahora?
          fr: Notre grand trou en avait 3. Combien en aura-t-il maintenant ?
          sw: Shimo letu kubwa lilikuwa na 3. Sasa litakuwa na ngapi?
          ar: كان في حفرتنا الكبيرة 3. كم سيصير فيها الآن؟
        answer:
          en: "Keep the first number in your head, and count on: 3 + 4 = 7."
          es: "Guarden el primer número en la cabeza y sigan contando: 3 + 4 = 7."
          fr: "Gardez le premier nombre en tête, et surcomptez : 3 + 4 = 7."
          sw: "Shika namba ya kwanza kichwani, uendelee kuhesabu: 3 + 4 = 7."
          ar: "احفظوا العدد الأول في أذهانكم، وأكملوا العدّ: 3 + 4 = 7."
    work: [captures, puzzles/add-a-capture]
    beans:
      en: Say the sum. Play from two beans a hole, with extra turns and captures. Before captured beans go into your large hole, say the sum, such as “two and three make five”. Your partner counts to check. The first to ten wins.
      es: Di la suma. Jueguen con dos frijoles por hoyo, con turnos extra y capturas. Antes de guardar una captura en tu hoyo grande, di la suma, como «dos y tres son cinco». Tu pareja cuenta para comprobar. Gana quien llegue a diez.
      fr: Dis le calcul. On joue avec deux haricots par trou, tours en plus et captures. Avant de mettre une capture dans son grand trou, on dit le calcul, comme « deux et trois font cinq ». Le partenaire compte pour vérifier. Le premier à dix gagne.
      sw: Sema hesabu. Chezeni na maharagwe mawili kila shimo, kwa zamu za ziada na kula. Kabla ya kuweka uliyokula shimoni kubwa, sema hesabu, mfano “mawili na matatu ni matano”. Mwenzako ahesabu kuhakikisha. Anayefikisha kumi kwanza anashinda.
      ar: قل جملة الجمع. يلعب الطفلان بحبّتين في كل حفرة، مع الأدوار الإضافية والأسر. قبل أن تضع الحبّات المأسورة في حفرتك الكبيرة، قل جملة الجمع، مثل «اثنان زائد ثلاثة يساوي خمسة». يعدّ زميلك للتحقق. يفوز من يصل إلى عشر أولًا.
    look-for:
      en: Children who count everything again from one. Cover the large hole, say its number, and count on as each new bean goes under your hand.
      es: Quien vuelve a contarlo todo desde uno. Tapa el hoyo grande, di su número y sigan contando con cada frijol que pasa bajo tu mano.
      fr: Les enfants qui recomptent tout depuis un. Couvrez le grand trou, dites son nombre, et surcomptez à chaque haricot glissé sous votre main.
      sw: Watoto wanaohesabu yote upya kuanzia moja. Funika shimo kubwa, taja idadi yake, kisha endeleeni kuhesabu kila haragwe linapoingia chini ya kiganja.
      ar: من يعيد عدّ الكل من الواحد. غطِّ الحفرة الكبيرة، وقل عددها، وأكمل العدّ مع كل حبّة جديدة تدخل تحت يدك.

  - id: the-hidden-part
    week: 5
    extra: true
    title:
      en: The hidden part
      es: La parte escondida
      fr: La partie cachée
      sw: Sehemu iliyofichwa
      ar: الجزء المخفي
    aim:
      en: Children find a missing part of ten when they know the other part.
      es: Los niños hallan la parte que falta para diez cuando conocen la otra.
      fr: Les enfants trouvent le complément à dix d’une partie connue.
      sw: Watoto wanapata sehemu inayokosekana ya kumi wakijua sehemu nyingine.
      ar: يجد الأطفال الجزء الناقص من العشرة حين يعرفون الجزء الآخر.
    project: {position: "0,1,0,2,0,0,4,0,1,0,0,0,0,2:S"}
    ask:
      - claims: {own-store: 4, other-store: 2}
        say:
          en: How many marbles are in the two large holes together?
          es: ¿Cuántas canicas hay entre los dos hoyos grandes?
          fr: Combien y a-t-il de billes en tout dans les deux grands trous ?
          sw: Mashimo makubwa mawili yana gololi ngapi kwa pamoja?
          ar: كم بلية في الحفرتين الكبيرتين معًا؟
        answer:
          en: "Start from the bigger number: 4 + 2 = 6."
          es: "Empiecen por el número mayor: 4 + 2 = 6."
          fr: "Partez du plus grand nombre : 4 + 2 = 6."
          sw: "Anzia namba kubwa: 4 + 2 = 6."
          ar: "نبدأ من العدد الأكبر: 4 + 2 = 6."
      - claims: {total: 10, in-play: 4}
        say:
          en: This game has 10 marbles. Shut your eyes. How many are in the small holes?
          es: Esta partida tiene 10 canicas. Cierren los ojos. ¿Cuántas hay en los hoyos pequeños?
          fr: Ce jeu a 10 billes. Fermez les yeux. Combien y en a-t-il dans les petits trous ?
          sw: Mchezo huu una gololi 10. Fumbeni macho. Ngapi ziko kwenye mashimo madogo?
          ar: في هذه المباراة 10 بليات. أغمضوا أعينكم. كم بلية في الحفر الصغيرة؟
        answer:
          en: There are 4, because 6 + 4 = 10. Show it on ten fingers, then look and count.
          es: Hay 4, porque 6 + 4 = 10. Muéstrenlo con los diez dedos; luego miren y cuenten.
          fr: Il y en a 4, car 6 + 4 = 10. Montrez-le sur dix doigts, puis regardez et comptez.
          sw: Ziko 4, kwa sababu 6 + 4 = 10. Onyesheni kwa vidole kumi, kisha tazameni na kuhesabu.
          ar: فيها 4، لأن 6 + 4 = 10. مثّلوا ذلك بالأصابع العشر، ثم انظروا وعُدّوا.
    work: [puzzles/missing-part]
    beans:
      en: Under my hand. Count out ten beans. While one child looks away, the other shares them between the two large holes and covers one. The first says how many are hidden, then looks. Swap. Use five beans if ten is too many.
      es: Bajo mi mano. Cuenten diez frijoles. Mientras uno no mira, el otro los reparte entre los dos hoyos grandes y tapa uno. El primero dice cuántos hay escondidos y luego mira. Cambian. Si diez son muchos, usen cinco.
      fr: Sous ma main. Comptez dix haricots. Un enfant regarde ailleurs ; l’autre les répartit entre les deux grands trous et en couvre un. Le premier dit combien sont cachés, puis regarde. On échange. Prenez-en cinq si dix est trop.
      sw: Chini ya kiganja. Hesabuni maharagwe kumi. Mmoja akitazama pembeni, mwenzake ayagawe katika mashimo makubwa mawili na kufunika moja. Wa kwanza aseme mangapi yamefichwa, kisha atazame. Wabadilishane. Kumi yakiwa mengi, tumieni matano.
      ar: تحت يدي. يعدّ الطفلان عشر حبّات. ينظر أحدهما بعيدًا، ويقسمها الآخر بين الحفرتين الكبيرتين ويغطي إحداهما. يقول الأول كم حبّة مخفية، ثم ينظر. ثم يتبادلان. استعمل خمس حبّات إن كانت العشر كثيرة.
    look-for:
      en: Children who answer with the part they can see. Have them fold down that many of ten fingers, and look at what is left.
      es: Quien responde con la parte que ve. Pídele que doble esa cantidad de sus diez dedos y mire los que quedan.
      fr: Les enfants qui répondent par la partie visible. Faites-leur baisser autant de doigts sur dix, et regarder ce qui reste.
      sw: Watoto wanaojibu kwa sehemu wanayoiona. Wakunje vidole idadi hiyo kati ya kumi, kisha watazame vilivyobaki.
      ar: من يجيب بالجزء الذي يراه. اطلب منه أن يثني من أصابعه العشر بقدره، وينظر إلى ما بقي.

  - id: a-whole-game
    week: 6
    extra: true
    title:
      en: A whole game
      es: Una partida entera
      fr: Une partie entière
      sw: Mchezo mzima
      ar: مباراة كاملة
    aim:
      en: Children play to the end, and add what is left on a side to its large hole.
      es: Los niños juegan hasta el final y suman al hoyo grande lo que queda en su lado.
      fr: Les enfants jouent jusqu’au bout, et ajoutent ce qui reste d’un côté à son grand trou.
      sw: Watoto wanacheza hadi mwisho, na kujumlisha zilizobaki upande mmoja kwenye shimo lake kubwa.
      ar: يلعب الأطفال حتى النهاية، ويضيفون ما بقي في الجانب إلى حفرته الكبيرة.
    project: {lesson: ending, step: count-the-sweep}
    ask:
      - moves: 6
        claims: {other-store: 2, other-row: 3, after-other-store: 5}
        say:
          en: Our last marble ends the game. Pip keeps what is left on the far side. How many will Pip have?
          es: Nuestra última canica termina la partida. Pip se queda con las de su lado. ¿Cuántas tendrá?
          fr: Notre dernière bille termine la partie. Pip garde ce qui reste en face. Combien en aura-t-il ?
          sw: Gololi yetu ya mwisho inamaliza mchezo. Pip anachukua zilizobaki upande wake. Atakuwa na ngapi?
          ar: آخر بلية عندنا تُنهي المباراة. يأخذ بيب ما بقي في الجانب البعيد. كم سيصير معه؟
        answer:
          en: "The large hole and the row: 2 + 3 = 5."
          es: "El hoyo grande y la fila: 2 + 3 = 5."
          fr: "Le grand trou et la rangée : 2 + 3 = 5."
          sw: "Shimo kubwa na safu: 2 + 3 = 5."
          ar: "الحفرة الكبيرة والصف: 2 + 3 = 5."
      - moves: 6
        claims: {own-store: 6, after-own-store: 7, winner: 0}
        say:
          en: And how many will we have? Who wins?
          es: ¿Y cuántas tendremos nosotros? ¿Quién gana?
          fr: Et nous, combien en aurons-nous ? Qui gagne ?
          sw: Na sisi tutakuwa na ngapi? Nani anashinda?
          ar: وكم سيصير معنا؟ من يفوز؟
        answer:
          en: We win, with 6 + 1 = 7.
          es: Ganamos, con 6 + 1 = 7.
          fr: Nous gagnons, avec 6 + 1 = 7.
          sw: Tunashinda, kwa 6 + 1 = 7.
          ar: نفوز نحن، فمعنا 6 + 1 = 7.
    work: [first-game]
    beans:
      en: A whole game. Play from three beans a hole, with every rule, until one side is empty. Sweep up, then put each score in piles of five to count it. Shake hands, and play again with the other child starting.
      es: Una partida entera. Jueguen con tres frijoles por hoyo y todas las reglas hasta que un lado quede vacío. Barran y cuenten cada puntaje en montones de cinco. Se dan la mano y juegan otra; empieza el otro.
      fr: Une partie entière. On joue avec trois haricots par trou et toutes les règles, jusqu’à ce qu’un côté soit vide. On ramasse, puis on compte chaque score par tas de cinq. On se serre la main, et l’autre enfant commence la partie suivante.
      sw: Mchezo mzima. Chezeni na maharagwe matatu kila shimo, kwa kanuni zote, hadi upande mmoja uwe mtupu. Zoeni, kisha hesabuni kwa mafungu ya matano. Peaneni mikono, mcheze tena mwingine akianza.
      ar: مباراة كاملة. يلعب الطفلان بثلاث حبّات في كل حفرة، وبكل القواعد، حتى يفرغ أحد الجانبين. يُجمع الباقي، ثم يرتّب كل منهما حبّاته في أكوام من خمس ليعدّها. يتصافحان، ويلعبان من جديد على أن يبدأ الطفل الآخر.
    look-for:
      en: Children who leave beans on the board at the end. Say “tidy up, then count”. Every bean goes home to its own side’s large hole.
      es: Quien deja frijoles en el tablero al final. Di «primero recogemos, luego contamos». Cada frijol va al hoyo grande de su lado.
      fr: "Les enfants qui laissent des haricots sur le plateau à la fin. Dites : « On range, puis on compte. » Chaque haricot rentre dans le grand trou de son côté."
      sw: Watoto wanaoacha maharagwe ubaoni mwishoni. Sema “kusanya, kisha hesabu”. Kila haragwe huenda shimo kubwa la upande wake.
      ar: "من يترك حبّات على اللوح في النهاية. قل: «نرتّب ثم نعدّ». كل حبّة تعود إلى الحفرة الكبيرة لجانبها."

  - id: who-has-more
    week: 6
    title:
      en: Who has more?
      es: ¿Quién tiene más?
      fr: Qui en a le plus ?
      sw: Nani ana nyingi zaidi?
      ar: من معه أكثر؟
    aim:
      en: Children compare two scores and say how many more. Then they show what they have learned.
      es: Los niños comparan dos puntajes y dicen cuántas más. Después muestran lo que han aprendido.
      fr: Les enfants comparent deux scores et disent combien il y en a de plus. Puis ils montrent ce qu’ils ont appris.
      sw: Watoto wanalinganisha alama mbili na kusema zimezidi kwa ngapi. Kisha wanaonyesha walichojifunza.
      ar: يقارن الأطفال بين نتيجتين، ويذكرون بكم تزيد إحداهما. ثم يُظهرون ما تعلّموه.
    project: {lesson: ending, step: out-first}
    ask:
      - moves: 6
        claims: {other-store: 6, other-row: 4, after-other-store: 10, after-own-store: 6, winner: 1}
        say:
          en: Our last marble ends the game, and Pip keeps the far row. We finish first, but who wins?
          es: Nuestra última canica termina la partida y Pip se queda con su fila. Acabamos primero, pero ¿quién gana?
          fr: Notre dernière bille termine la partie, et Pip garde la rangée d’en face. Nous finissons les premiers, mais qui gagne ?
          sw: Gololi yetu ya mwisho inamaliza mchezo, na Pip anachukua safu yake. Tumemaliza kwanza, lakini nani anashinda?
          ar: آخر بلية عندنا تُنهي المباراة، ويأخذ بيب ما في الصف البعيد. ننتهي نحن أولًا، لكن من يفوز؟
        answer:
          en: Pip does, with 6 + 4 = 10. We have 6.
          es: Gana Pip, con 6 + 4 = 10. Nosotros tenemos 6.
          fr: C’est Pip, avec 6 + 4 = 10. Nous en avons 6.
          sw: Ni Pip, kwa 6 + 4 = 10. Sisi tuna 6.
          ar: بيب، فمعه 6 + 4 = 10. ومعنا 6.
      - moves: 6
        claims: {after-other-store: 10, after-own-store: 6, after-gap: 4}
        say:
          en: How many more does Pip have than we do?
          es: ¿Cuántas más tiene Pip que nosotros?
          fr: Combien Pip en a-t-il de plus que nous ?
          sw: Pip ametuzidi kwa ngapi?
          ar: بكم يزيد ما مع بيب على ما معنا؟
        answer:
          en: "Count on from our score to Pip’s: 10 − 6 = 4."
          es: "Cuenten desde nuestro puntaje hasta el de Pip: 10 − 6 = 4."
          fr: "Surcomptez de notre score à celui de Pip : 10 − 6 = 4."
          sw: "Hesabuni kutoka alama zetu hadi za Pip: 10 − 6 = 4."
          ar: "نكمل العدّ من نتيجتنا إلى نتيجة بيب: 10 − 6 = 4."
    work: [ending, puzzles/compare-stores, puzzles/number-check-again]
    beans:
      en: Line them up. Play a whole game from two beans a hole. At the end, lay the two scores in rows, bean beside bean. The beans with no partner show how many more. Say it together, as in “I have four more than you”.
      es: En fila. Jueguen una partida entera con dos frijoles por hoyo. Al final pongan los dos puntajes en filas, frijol con frijol. Los que quedan sin pareja muestran cuántos más. Díganlo, como en «Tengo cuatro más que tú».
      fr: "En rangs. On joue une partie entière avec deux haricots par trou. À la fin, on aligne les deux scores, haricot contre haricot. Ceux qui restent seuls montrent l’écart. On le dit ensemble : « J’en ai quatre de plus que toi. »"
      sw: Panga mistari. Chezeni mchezo mzima na maharagwe mawili kila shimo. Mwishoni pangeni alama zenu kwa mistari miwili, haragwe kwa haragwe. Yasiyo na mwenza ndiyo tofauti. Semeni, mfano “Nimekuzidi kwa manne”.
      ar: صُفّ الحبّات. يلعب الطفلان مباراة كاملة بحبّتين في كل حفرة. في النهاية يرتّبان ما كسباه في صفين، حبّة بجوار حبّة. الحبّات التي لا رفيقة لها تبيّن الزيادة. يقولانها معًا، مثل «معي أكثر منك بأربع».
    look-for:
      en: Children who answer “how many more?” with the bigger score. Cover the beans that have a partner. Leave time for the number check, and give no help in it.
      es: Quien responde a «¿cuántos más?» con el puntaje mayor. Tapa los frijoles que tienen pareja. Deja tiempo para la prueba de números y no ayudes en ella.
      fr: Les enfants qui répondent à « combien de plus ? » par le plus grand score. Couvrez les haricots qui vont par deux. Gardez du temps pour le bilan de calcul, et n’y aidez pas.
      sw: Watoto wanaojibu “kwa ngapi?” kwa kutaja alama kubwa. Funika maharagwe yenye wenza. Acha muda wa jaribio la namba, na usisaidie.
      ar: من يجيب عن «بكم يزيد؟» بالنتيجة الأكبر. غطِّ الحبّات التي لها رفيقة. اترك وقتًا لاختبار الأعداد، ولا تساعد فيه.
