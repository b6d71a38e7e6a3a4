says.1.greets: ¡Pío! ¡A jugar!
says.1.captures: ¡Uy, conseguí algo!
says.1.is-captured: ¡Pío! ¡Me pillaste!
says.1.wins: ¡Qué divertido! ¿Otra?
says.1.loses: ¡Viva, lo lograste!
says.1.draws: ¡Iguales! ¡Pío!

says.2.greets: ¡Atrápame si puedes!
says.2.captures: ¡Zas! ¡Para mí!
says.2.is-captured: ¡Ay, mi cola!
says.2.wins: ¡Qué carrera! ¿Otra?
says.2.loses: ¡Qué astucia la tuya!
says.2.draws: ¡Hocico con hocico!

says.3.greets: ¡Uh, uh! A pensar.
says.3.captures: ¡Uh! Lo vi venir.
says.3.is-captured: ¡Uh! ¡Qué buen ojo!
says.3.wins: Cada partida enseña.
says.3.loses: ¡Cuánta sabiduría!
says.3.draws: ¡Dos mentes sabias!

says.4.greets: Sin prisa, sin prisa.
says.4.captures: Lento pero seguro.
says.4.is-captured: ¡Por mi caparazón!
says.4.wins: Lindo paseo. ¿Otra?
says.4.loses: ¡Llegaste antes!
says.4.draws: Lado a lado.

says.5.greets: ¡Grrr! ¡Sé valiente!
says.5.captures: ¡Para mi tesoro!
says.5.is-captured: ¡Humo y chispas!
says.5.wins: ¡Fuiste muy valiente!
says.5.loses: ¡Venciste a un dragón!
says.5.draws: ¡Igualaste a un dragón!

done-well.capture:
  one: ¡Capturaste 1 {{.seed}}!
  other: ¡Capturaste {{.n}} {{.seeds}} de una vez!
done-well.extra-turns:
  one: ¡Ganaste un turno extra!
  other: ¡Ganaste {{.n}} turnos extra!
done-well.store:
  one: ¡Juntaste 1 {{.seed}}!
  other: ¡Juntaste {{.n}} {{.seeds}}!
done-well.playing: ¡Lo intentaste!
