says.1.greets: Cheep! Let’s play!
says.1.captures: Ooh, I got some!
says.1.is-captured: Cheep! You got me!
says.1.wins: That was fun! Again?
says.1.loses: Hooray for you!
says.1.draws: The same! Cheep!

says.2.greets: Catch me if you can!
says.2.captures: Swish! Mine!
says.2.is-captured: Oh, my tail!
says.2.wins: What a chase! Again?
says.2.loses: You outfoxed me!
says.2.draws: Nose to nose!

says.3.greets: Hoo! Let us think.
says.3.captures: Hoo! I spied that.
says.3.is-captured: Hoo! Sharp eyes!
says.3.wins: Every game teaches us.
says.3.loses: How wise you are!
says.3.draws: Two wise heads!

says.4.greets: No hurry. No hurry.
says.4.captures: Slow and steady.
says.4.is-captured: Well, bless my shell!
says.4.wins: A nice stroll. Again?
says.4.loses: You got there first!
says.4.draws: Side by side.

says.5.greets: Roar! Be brave!
says.5.captures: More for my hoard!
says.5.is-captured: Smoke and sparks!
says.5.wins: You were brave to try!
says.5.loses: You beat a dragon!
says.5.draws: A match for a dragon!

done-well.capture:
  one: You captured 1 {{.seed}}!
  other: You captured {{.n}} {{.seeds}} in one move!
done-well.extra-turns:
  one: You earned an extra turn!
  other: You earned {{.n}} extra turns!
done-well.store:
  one: You collected 1 {{.seed}}!
  other: You collected {{.n}} {{.seeds}}!
done-well.playing: You gave it a try!
