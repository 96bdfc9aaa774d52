# Everything that the rehearsal says. A key from lang/ in square brackets is shown as that control's label.
labels:
  name: A rehearsal
  title: Three Tiers by Midnight
  pitch: The lighthouse keeper marries at midnight, and you have the cake. Learn the game by getting it there. It takes about ten minutes, and there is nothing to read first.
  choose: Who will you be?
  scripted: Your two partners are scripted. Their lines were written ahead, but the dice are real. Nothing here is saved.
  step: Step {number} of {total}
  skip: Skip this step
  accept: Accept Karma
  again: Play again
  leave: Leave the rehearsal
  absent: That is not part of the rehearsal. You will find it at a real table.
  failed: "The rehearsal cannot go on: {cause}"
  table: Open the four-seat table
  tableHint: The practice table has the whole game, and you play every seat.
  preview: Preview a playset
  previewHint: A playset is a setting written as one text file. Paste yours to see its problems and its opening scene. It never leaves this browser.
  show: Show the opening scene
  back: Back
  noScene: This playset has no opening scene, so the stage is empty.
  translated: The translations were made by a language model.
  meanwhile: "At your real table: {news}"
players:
  guest: Guest
  narrator: Wren (scripted)
  companion: Ash (scripted)
steps:
  answer:
    title: Answer the scene
    about: One player narrates, and the others say what their characters do. Wren is narrating. Ash plays Tock, the clockwork butler who is pushing the cart.
  karma:
    title: Ask Karma
    about: Karma settles a quick yes or no. Each side names a trait, and the higher one wins.
  conflict:
    title: Fight a conflict
    about: When both sides really care, they spend story points. You have 20, and half of what you spend comes back.
  flow:
    title: Play a round of Flow
    about: When everyone acts at once, one roll serves the whole table. Each character has six options, numbered 0 to 5.
  chair:
    title: Take the chair
    about: Any player can narrate, and the job goes round the table. It is your turn.
  secret:
    title: Read a secret
    about: A secret lies face down until a narrator needs it. Nobody at the table knows this one yet.
  describe:
    title: Narrate
    about: You now speak for the world and everyone in it. Drop a hint, and let the others do the work.
  judge:
    title: Judge an attempt
    about: Ash wants to know what you know. This time, you are the one who answers.
  end:
    title: That is the game
    about: It is one character each, three sets of rules, and a chair that goes round. A real evening is the same, with friends who do not keep to a script.
lessons:
  wait: Your partners are playing.
  sit: You have stepped away from the table. Take your seat again to go on.
  paused: The table is paused, and your partners wait until you resume it.
  away: Look around as long as you like. Press [tab.story] to go back to the scene.
  card: The card is waiting for you. Choose one of its buttons.
  answer: Answer the constable in the box under the story. Send the line that is there, or write your own.
  ask: The box says what you attempt. Change it if you like, and press [table.ask].
  relate: On the card, choose a trait of yours that would help.
  call: Karma has its answer, but the narrator would tell it. Press [question.call] to roll for the right to tell it yourself.
  rollFortune: Roll your dice. If you get more odd numbers than the narrator, you tell what happens.
  tell: The dice chose you, so you decide. Say how it goes if you like, and press [question.narrate0] or [question.narrate1].
  open: The box says what you want. Change it if you like, and press [table.openConflict].
  intend: Choose the traits that help you, say what you want, and press [conflict.ready].
  bid: Choose the traits that help you, since they make force cheaper. Force is added to your die. Buy some, watch your chance change, and bid.
  roll: Press [conflict.roll]. The higher total wins the round, and the gap is the damage.
  press: You won the round. Spend damage on a wound that will hinder them, or leave it all for them to pay.
  soak: You lost the round. Pay for the damage with points or a wound and fight on, or press [conflict.giveIn]. The story goes on either way.
  rollFlow: Roll the four dice.
  trigger: The dice make two pairs, and the gap in each pair is a number. Choose the options that you like. Tock must use one of the same numbers.
  account: Wren wants to hear what that looked like. Tell it in the box under the story.
  chair: Choose your own face in the row of players, and press [table.takeChair].
  secret: Find Hester among those in the scene, and press [secret.read]. On a narrow screen, they are under [cast.show]. Only you will see it.
  describe: Tell the others what Hester does, in the box under the story.
  judge: Choose Hester’s trait if you think that she resists. Then say what happens, and give the verdict. A tie is yours to decide.
  end: Stay and look around, or play again. The dice will fall differently.
suggestions:
  answer: It is a hat, Constable. I am wearing it later.
  ask: Get the cake through the gate in one piece
  open: Drive the Heron off before it gets the mermaid
  account: I catch the cart by its handle, and am dragged along with great dignity.
  describe: Hester looks at the cake for a long moment, and asks whether anyone has brought a sieve.
foes:
  constable:
    name: Constable Dunnock
    note: He has a tape measure, and has had no supper.
    wants: Keep that cake on this side of the gate
    traits: [{ name: Regulations, rating: 2 }]
  heron:
    name: The Clockwork Heron
    note: Twelve feet of brass, with a weakness for silver.
    wants: Take the mermaid, and whatever she is stuck to
    traits: [{ name: Beak Like a Pike, rating: 2 }, { name: Long Reach, rating: 1 }]
  cart:
    name: The Runaway Cart
    note: It has never gone this well before.
    wants: Reach the sea
    traits: [{ name: Downhill All the Way, rating: 2 }]
  bride:
    name: Hester Lamb
    note: The bride, a young woman who keeps the lighthouse.
    wants: Have the last word
    traits: [{ name: Brave Face, rating: 2 }]
wound: Covered in Icing
gate:
  title: The harbour gate
  text: The lighthouse keeper marries at midnight, and you have the cake. It has three tiers, a silver mermaid on top, and a handcart with one bad wheel. It is twenty past eleven. A constable steps out with a tape measure.
  challenge: That is a structure. Have you a permit for a structure?
  backing: I am prepared to swear to that, Constable, whatever it meant.
  refusal: Nothing over four feet goes through this gate. That is four foot two.
  won: The constable measures again, with his thumb well up the tape. “Three foot eleven. Mind how you go.”
  lost: The constable impounds the bottom tier, and lets the rest through. He has brought his own fork.
wall:
  text: On the sea wall, what you took for a lamp post bends its neck. The Clockwork Heron has seen the mermaid.
  aside: I shall hold the cart. You appear to be nearer the beak.
  won: The Heron backs away, ticking, and pretends that it wanted a bucket all along.
  lost: The Heron stalks off across the mud with the mermaid, and the top tier with her.
  agreed: The Heron settles for a teaspoon. Tock asks for a receipt.
  wounded: You are somewhat the worse for that. I shall tell the guests that it is the fashion.
hill:
  text: The bad wheel chooses this moment to get better. The cart sets off down Lighthouse Hill by itself, and at the bottom of the hill is the sea.
  stakes: Stop the cart before it reaches the water.
  options:
    - I happen to have a doorstop about me. I apply it to the wheel.
    - I take up a position between the cart and the sea. The sea will have to wait.
    - I run alongside and mend the brake. It had been fitted as an ornament.
    - I lie down in the road. Please do not distress yourselves; I have been a step before.
    - I stretched a washing line across this hill on Tuesday. One has a feeling about wheels.
    - I took the liberty of having the foot of the hill laid with mattresses. There is also tea.
  helped: Between you, the cart spins twice and stops at the lighthouse steps. The cake sways, thinks about it, and stays.
  watched: You watch it go. The cart stops dead at the lighthouse steps, the cake does not, and Tock is underneath when it comes down.
door:
  title: The lighthouse door
  arrivals:
    - It is five to midnight, and all three tiers have arrived.
    - It is five to midnight, and two tiers out of three have arrived.
    - It is five to midnight, and the middle tier has arrived. It could pass for a cheese.
  text: Upstairs, the fiddler starts the same tune for the fourth time. The bride opens the door herself, red-eyed, with her left hand behind her back.
  secret: Hester has lost the ring, and has told nobody. She last saw it this morning at the bakery, when she gave the mixture a stir for luck. It is in the middle tier.
  aside: Madam, I have been in service for ninety years, and I know a hidden hand when I see one.
  attempt: Get Hester to say what is wrong
  won: Say no more, madam. I shall cut very thin slices, and advise the groom to chew.
  lost: Very good, madam. I have noticed nothing, and shall go on noticing it. Why does the cake rattle?
