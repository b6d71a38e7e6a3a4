id: bao-steer
rules: bao
icon: compass
unit: strategy
title:
  en: Steer the relay
  es: Dirige el relevo
  fr: Guide le relais
  sw: Elekeza mwendelezo
  ar: وَجِّهِ التَّتَابُعَ
steps:
  - id: stepping-stone
    position: 0,2,6,1,1,0,5,0,1,0,1,3,1,5:S
    goal: watch
    moves: 4
    glow: [4]
    say:
      en: The glowing cup is one short of an extra turn. Watch it get one more.
      es: Al vaso que brilla le falta una para dar un turno extra. Mira cómo la recibe.
      fr: Il manque une perle au godet qui brille pour rejouer. Regarde-la arriver.
      sw: Bakuli linalong’aa limepungukiwa moja ili likupe zamu ya ziada. Tazama likiipata.
      ar: الكأس المضيئة تنقصها خرزة لتعطيك دورًا إضافيًا. شاهدها وهي تكتمل.
    then:
      en: A cup that is one short is a stepping stone to your store.
      es: Un vaso al que le falta una es un trampolín hacia tu almacén.
      fr: Un godet où il en manque une est un tremplin vers ton grenier.
      sw: Bakuli lililopungukiwa moja ni daraja la kufikia ghala lako.
      ar: الكأس التي تنقصها واحدة جسر إلى مخزنك.
    claims: {next-turn: 0, relays: 1}
  - id: one-stone
    replaces: to-the-store
    position: 1,0,2,2,1,2,5,1,0,1,0,1,1,5:S
    goal: extra-turn
    say:
      en: Find a stepping stone, and the cup that lands on it.
      es: Busca un trampolín y el vaso que llega hasta él.
      fr: Trouve un tremplin, et le godet qui finit dessus.
      sw: Tafuta daraja, na bakuli linaloishia kwenye daraja hilo.
      ar: ابحث عن جسر، ثم عن الكأس التي تنتهي نقلتها عليه.
    then:
      en: Two beads, a relay, and into your store.
      es: Dos bolitas, un relevo y directo a tu almacén.
      fr: Deux perles, un relais, et hop, dans ton grenier.
      sw: Kete mbili, mwendelezo, kisha hadi ghala lako.
      ar: خرزتان، ثم تتابع، ثم إلى مخزنك.
    claims: {solutions: 1, relays: 1}
  - id: two-stones
    position: 1,1,0,2,4,0,5,2,0,1,1,3,1,5:S
    goal: extra-turn
    say:
      en: This one needs two stepping stones. Which cup ends in your store?
      es: Aquí hacen falta dos trampolines. ¿Qué vaso termina en tu almacén?
      fr: Ici, il faut deux tremplins. Quel godet finit dans ton grenier ?
      sw: Hapa unahitaji madaraja mawili. Bakuli lipi linaishia kwenye ghala lako?
      ar: تحتاج هنا إلى جسرين. أي كأس تنتهي نقلتها في مخزنك؟
    then:
      en: Work backwards from where you want to land.
      es: Piensa hacia atrás, desde donde quieres caer.
      fr: Pars de là où tu veux finir, et remonte le chemin.
      sw: Anzia unapotaka kuishia, kisha hesabu kurudi nyuma.
      ar: ابدأ التفكير من المكان الذي تريد الوصول إليه، وارجع إلى الوراء.
    claims: {solutions: 1, relays: 2}
  - id: steer-to-a-capture
    replaces: to-a-capture
    position: 1,1,5,0,3,0,5,1,0,4,0,3,1,5:S
    goal: capture
    say:
      en: Steer a relay to the empty cup across from four beads.
      es: Dirige un relevo hasta el vaso vacío que tiene cuatro bolitas enfrente.
      fr: Guide un relais jusqu’au godet vide, face aux quatre perles.
      sw: Elekeza mwendelezo hadi bakuli tupu lililo mkabala na kete nne.
      ar: وجّه التتابع إلى الكأس الفارغة المقابلة لأربع خرزات.
    then:
      en: The relay carried you to the capture.
      es: El relevo te llevó hasta la captura.
      fr: Le relais est allé jusqu’à la capture.
      sw: Mwendelezo umekufikisha pa kula.
      ar: حملك التتابع إلى الأسر.
    claims: {relays: 1, captured: 4}
  - id: round-to-it
    position: 0,0,2,0,1,3,5,0,2,0,1,1,2,5:S
    goal: capture
    say:
      en: A relay can ride along Pip’s side and come back. Find the capture.
      es: Un relevo puede recorrer el lado de Pip y volver. Busca la captura.
      fr: Un relais peut passer chez Pip et revenir. Trouve la capture.
      sw: Mwendelezo unaweza kupita upande wa Pip na kurudi. Tafuta mwendo wa kula.
      ar: قد يسير التتابع في جانب بيب ثم يعود إليك. ابحث عن الأسر.
    then:
      en: All the way round, into your first cup.
      es: Diste toda la vuelta, hasta tu primer vaso.
      fr: Tout le tour, jusqu’à ton premier godet.
      sw: Umezunguka ubao wote hadi bakuli lako la kwanza.
      ar: حول اللوح كله، ثم إلى كأسك الأولى.
    claims: {skips: 1}
  - id: both
    position: 0,3,0,0,1,2,5,1,4,1,0,0,0,5:S
    goal: bank
    say:
      en: Steer to your store, then to a capture. Get {n} beads this turn.
      es: Ve a tu almacén y luego a una captura. Consigue {n} bolitas en este turno.
      fr: Vise ton grenier, puis une capture. Gagne {n} perles pendant ce tour.
      sw: Elekeza hadi ghala lako, kisha hadi pa kula. Pata kete {n} zamu hii.
      ar: وجّه نقلة إلى مخزنك، ثم نقلة إلى الأسر. اكسب {n} خرزات في هذا الدور.
    then:
      en: Two well-aimed moves.
      es: Dos jugadas con muy buena puntería.
      fr: Deux coups bien visés.
      sw: Miendo miwili iliyolenga sawasawa.
      ar: نقلتان أصابتا الهدف.
