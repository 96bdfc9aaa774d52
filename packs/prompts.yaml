# What the narrator's suggestions are drawn from. The tables from `places` to `opponents` assume a world of inns and weather,
# so only a campaign with no setting of its own draws on them.
# {hero} is the spotlight character. Names from a campaign may be singular or plural, so no verb has to agree with one.
hero: our hero
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}."
  snag: "{ask} If it goes too easily: {obstacle}."
  placed: "{title} – {place}"
  quoted: “{source}”
  opening: "{opening}."
  asks: "{ask} {where}"
  whole: "{title}. {text}"
places:
  - A crowded kitchen
  - The last stop on the road
  - A rooftop
  - The wrong end of the market
  - A locked archive
  - The back room of an inn
  - A bridge under repair
  - A sickroom
  - The edge of a celebration
  - An empty workshop
  - A border post
  - The foot of a long stair
  - A flooded cellar
  - An overgrown garden
  - A waiting room
  - The scene of an old fire
  - A graveside
  - A borrowed cabin
  - The quay
  - An auction room
  - A cell with two bunks
  - The forest road
  - A ruined tower
  - A table laid for too many
times:
  - an hour before dawn
  - at the height of a storm
  - just after closing
  - at noon
  - on the eve of a wedding
  - the morning after
  - as the lights go out
  - in a heavy fog
  - long past midnight
  - on a feast day
  - with an hour to spare
  - as the first snow falls
names:
  - Ilsa Brandt
  - Tomo Achebe
  - Marguerite Voss
  - Old Fenwick
  - Suri Calloway
  - Anselm Pike
  - Noor Haddad
  - Jory Tamblin
  - Wen Ashgrove
  - Casimir Holt
  - Bettany Crowe
  - Ravi Thorne
  - Oona Sparrow
  - Dmitri Lark
  - Yara Quince
  - Hollis Marsh
  - Ximena Roake
  - Edda Stroud
  - Kwame Lisle
  - Perpetua Finch
  - Sasha Winter
  - Linus Okoro
  - Maeve Durand
  - Idris Vane
  - Hana Mercer
  - Cosmo Bell
  - Thessaly Grey
  - Mateo Rook
  - Agnes Tull
  - Farid Sable
  - Ines Halloran
  - Osric Penn
  - Zuri Blackwell
  - Emmerich Shaw
  - Lio Tanaka
  - Prudence Hale
roles:
  - a smuggler turned honest
  - a runaway heir
  - a doctor with no licence
  - a retired champion
  - a preacher without a flock
  - a rival’s apprentice
  - a widow in a hurry
  - a deserter
  - an inventor out of funds
  - a judge with a guilty look
  - a singer past their best
  - an innkeeper who hears everything
  - a soldier on leave
  - a gambler on a losing streak
# Each follows whoever wants it, and so starts with a verb such as "will".
wants:
  - will pay {hero} well to carry a letter unread
  - must persuade {hero} to lie under oath
  - will forgive a debt if {hero} can open one door
  - must have {hero} as a witness before the hour is out
  - will do anything to keep {hero} from reading one page
  - would like to be mistaken for {hero} until morning
  - can get {hero} in, provided that nobody comes back out empty-handed
# Each follows "But".
obstacles:
  - the only witness is asleep, and under guard
  - it was promised to someone else this morning
  - the way out is closing
  - the money is stolen
  - the law is on its way, and is not stupid
  - the crowd has picked the other side
  - everyone here is armed, and trying to be polite
  - there is only room for one
  - it would be a kindness to refuse
  - the weather has other plans
  - the key is in the pocket of someone asleep
  - it has to look like an accident
  - a child has seen everything
complications:
  - The lights go out.
  - A door that was open is now locked.
  - Something heavy gives way overhead.
  - A message comes for {hero}, already opened.
  - The witness changes their story.
  - It begins to smell of smoke.
  - A crowd gathers, and starts to take sides.
  - Somebody faints, or pretends to.
  - Something is missing from a pocket that {hero} had thought safe.
  - The water is rising.
  - The animals have gone quiet.
opponents:
  - "A Hired Blade: Quick 3, Paid in Advance 2"
  - "A Suspicious Clerk: Knows the Rules 3, In No Hurry 2"
  - "A Veteran Guard: Seen Every Ruse 3, Loud Whistle 1"
  - "A Charming Fraud: Silver Tongue 3, Forged Papers 2"
  - "A Pack of Strays: Hungry 2, All Around You 2"
  - "A Grand Hostess: Withering Courtesy 3, Knows Everyone 2"
  - "An Honest Inspector: Misses Nothing 3, Cannot Be Bought 2"
  - "A Moneylender: Holds Your Note 3, Large Friends 2"
  - "A Frightened Official: Stamp of Authority 2, Passes the Buck 2"
  - "A Beast Disturbed: Teeth 3, Home Ground 2"
# These rows suit any setting, and fill in wherever a campaign has too few of its own.
anywhere:
  places:
    - Somewhere out of earshot
    - On the way back
    - Where two ways meet
    - A place to rest
    - Out of sight of the others
    - Where everyone passes by
    - Close to home
    - A long way from help
  times:
    - at the worst possible moment
    - while the others sleep
    - with little time to spare
    - after a long wait
    - just as things have gone quiet
    - early the next day
    - at the end of a long day
    - a little too late
  roles:
    - a tired official
    - a child who knows too much
    - an old flame
    - a collector of debts
    - a famous liar
    - a messenger three days late
    - a guide who is lost
    - a spy between employers
    - a long-lost cousin
    - a thief with a conscience
  wants:
    - would give anything to be smuggled out by {hero}
    - will not leave until {hero} has heard a confession
    - can offer {hero} a heart’s desire, at a price
    - must get something back from {hero} without being seen to ask
    - would like {hero} to take the blame, just this once
    - will trade a secret for a night under the protection of {hero}
    - must talk {hero} out of going any further
    - would have {hero} settle an old quarrel, fairly or not
    - must find a missing friend, and can trust nobody but {hero}
    - would dearly like to beat {hero} in public
    - can prove who betrayed {hero}, and will for a favour
    - must borrow something that {hero} would never lend
    - will follow {hero} anywhere, invited or not
    - can lead {hero} to what was lost, though only tonight
    - must hide something, and would rather {hero} did not ask what
    - will accuse {hero} before everyone unless an apology comes first
    - would have {hero} break the news to someone who will take it badly
    - must learn what {hero} saw, and who else has been told
    - will make peace, if {hero} will go first
    - would like {hero} to steal back a gift
    - must win {hero} over before the other side can
  obstacles:
    - someone is listening
    - half of the story is a lie
    - a friend would pay for it
    - nobody may be seen to help
    - the wrong person has just walked in
    - it is already too late for the easy way
    - it means breaking a promise
    - the one who could help is owed an apology
    - the last person who tried has not come back
    - an innocent has been blamed already
    - both sides believe that {hero} is with them
  complications:
    - Someone recognises {hero}, by another name.
    - An alarm is raised, over something else entirely.
    - A friend arrives, on the other side.
    - The price doubles.
    - Someone offers to help, far too readily.
    - What {hero} came for has been moved.
    - An old debt is called in, loudly.
    - The person in charge turns out not to be.
    - The way back is cut off.
    - A stranger repeats something that was said in private.
    - Time was shorter than anyone knew.
    - An enemy asks {hero} for help.
    - Someone here is not who they claim to be.
  opponents:
    - "A Jealous Rival: Knows Your Tricks 3, Well Liked 2"
    - "A Zealot: Beyond Persuading 3, Loyal Followers 2"
    - "A Patient Tracker: Never Loses a Trail 3, Travels Light 1"
    - "A Local Bully: Heavy Fists 2, Cousins Everywhere 2"
    - "A Cornered Thief: Nothing to Lose 3, Hidden Knife 1"
    - "A Former Friend: Knows Your Secret 3, Still Hurt 2"
# One of these leads a scene that is drawn from the tables above.
aboutStrangers:
  - Who sent {stranger} to {hero}, and what happens if the answer is no?
  - What will {stranger} do if {hero} refuses, and who will suffer for it?
# One of these follows the question when the story does not show where the scene is.
aboutPlaces:
  - Where does it happen?
  - Where does this play out?
  - Where is {hero} at the time?
  - Where do you open?
  - The players can say where.
# One of these follows it instead when the story hints at a place.
aboutLikelyPlaces:
  - "Where: {place}, or somewhere new?"
  - Try {place} for the setting.
  - "A likely setting: {place}."
# The ways to make a scene of something in the plot, which is called the hook. The program cannot know what a hook means,
# so an angle must hold for any text of its kind: it asks what it cannot know, and names no place, time or stranger.
# Only the narrator reads `ask`. `title` and `opening` are published, and the opening of a thread, a mystery, a want
# or an answer follows the hook's own words. So does that of a bond, in an angle that casts nobody whom the bond names.
# A title may quote the name of a clock, a wound or a scene as {source}.
# An angle is used only if each of its roles can be cast:
#   {who}, {faction}  a living person, or a faction, that the hook names
#   {other}, {topic}  a living person, or a thing or a place, that the hook names, and that is only talked about
#   {lost}            a dead or departed person whom the hook names
#   {ally}, {friend}  another player's character, whom the hook names or does not name
# A `mystery` is a thread that asks what has happened or what is so. `tending` and `friendsBond` are for another character's wound and bond, `loss`
# for a death or a departure, `broken` for a bond or an answer that names someone lost, and `legacy` for any other hook that names them.
angles:
  thread:
    - title: The next step
      ask: Ask the player how {hero} would tackle this. Open in the middle of that, and put somebody in the way.
      opening: "{hero} sets to work on it, and meets resistance"
    - title: A word with {who}
      ask: What does {who} want from {hero} in this, and what happens if the answer is no?
      opening: "{hero} is about to hear what {who} has to say about it"
    - title: Dealing with {faction}
      ask: Who speaks for {faction} in this, and what must {hero} give up to be heard?
      opening: it falls to {hero} to deal with {faction}
    - title: Between the two of them
      ask: What does {ally} mean to do about this, and will {hero} go along with it? Ask them both.
      opening: "{hero} and {ally} cannot put off talking about it"
    - title: Two minds
      ask: What would {hero} do about this, and what would {friend} do instead? Ask both, and make them choose.
      opening: "{hero} and {friend} have yet to agree on what to do"
  mystery:
    - title: Asking questions
      ask: Ask the player where {hero} would look into this. Who finds {hero} there, and do they warn, bribe or beg?
      opening: "{hero} goes looking for the answer, and is noticed"
    - title: A piece of the answer
      ask: Which clue to this does {hero} find, and who would rather it had stayed hidden?
      opening: "{hero} comes upon a piece of the answer"
    - title: A question for {who}
      ask: What part of the answer does {who} hold, and what must {hero} do to get it?
      opening: "{hero} has a chance to find out from {who}"
    - title: A slip
      ask: What does {who} give away about this without meaning to, and will {hero} press the point?
      opening: "{hero} is watching {who} closely"
    - title: Asking {faction}
      ask: Who within {faction} would talk about this, and what do they want from {hero} first?
      opening: "{hero} looks to {faction} for the answer"
    - title: Comparing notes
      ask: What does {ally} know about this that {hero} has not been told? Ask the player.
      opening: "{hero} and {ally} compare what they know"
  clock:
    - title: "Countdown: {source}"
      ask: If this cannot be stopped, what will {hero} protect first, and what will {friend}? Ask them both.
      opening: "{hero} and {friend} have to prepare for the worst"
    - title: "Countdown: {source}"
      ask: What could {who} do to hasten or delay this, and what will {hero} offer?
      opening: how much time is left may depend on {who}, and {hero} knows it
    - title: "Countdown: {source}"
      ask: Who within {faction} could be persuaded to delay this, and what must {hero} offer?
      opening: to gain time, {hero} will have to reckon with {faction}
  fullClock:
    - title: "Time is up: {source}"
      ask: What is the first thing that this changes for {hero}, and what choice can no longer wait?
      opening: there is no more waiting, and {hero} has to act on what is left
    - title: "Time is up: {source}"
      ask: Now that it has happened, what will {hero} try to save, and what will {friend} let go? Ask them both.
      opening: "{hero} and {friend} take stock of what is lost and what is not"
    - title: "Time is up: {source}"
      ask: Who is hit hardest by this, and what do they demand of {hero}?
      opening: it has happened, and people look to {hero} for an answer
  want:
    - title: Doing something about it
      ask: Ask the player what {hero} would do about this today. Open in the middle of that, and put somebody in the way.
      opening: today {hero} does something about that
    - title: News of {other}
      ask: What does {hero} hear about {other} that makes this urgent, and what must be dropped to act on it?
      opening: that is what {hero} wants, and now there is news of {other}
  bond:
    - title: A request from {who}
      ask: What does {who} ask of {hero} because of this, and what would a refusal cost?
      opening: "{who} has a request that only {hero} can answer"
    - title: About {other}
      ask: What has {friend} noticed between {hero} and {other}, and how much will {hero} explain? Ask them both.
      opening: "{friend} has a question for {hero} about {other}"
    - title: Never said
      ask: What has {hero} never said to {ally} about this? Ask, and then ask {ally} for the reply.
      opening: "{hero} and {ally} have a moment with nobody else listening"
    - title: Put to the test
      ask: What does {hero} need that would cost {ally} dearly, and does this bond stretch so far? Ask them both.
      opening: "{hero} is about to ask a great deal of {ally}"
    - title: Word from {faction}
      ask: What demand comes from {faction} because of this, and what happens if {hero} ignores it?
      opening: word reaches {hero} from {faction}, and it needs an answer
    - title: About {topic}
      ask: What does {hero} know about {topic} that nobody else does, and why is it needed now?
      opening: the talk turns to {topic}, and all eyes turn to {hero}
  friendsBond:
    - title: What {ally} knows
      ask: What does {ally} know about {topic} that {hero} needs now, and what does it cost to tell? Ask them both.
      opening: "{hero} turns to {ally} to learn about {topic}"
  person:
    - title: "{who} comes calling"
      ask: What does {who} need from {hero} today, and what is offered in return?
      opening: "{who} comes looking for {hero}, and has something to ask"
  wound:
    - title: "{source}"
      ask: What does this wound make hard just when {friend} needs it, and will {hero} admit that in time?
      opening: "{friend} needs {hero}, who has not yet recovered"
    - title: "{source}"
      ask: What would it take to mend this, and will {hero} spare the time or push on?
      opening: "{hero} cannot go on ignoring the harm that was done"
    - title: "{source}"
      ask: Who sees this weakness in {hero}, and do they offer help or take advantage?
      opening: "{hero} is not back to full strength, and it shows"
  tending:
    - title: "{source}"
      ask: What can {hero} do for this wound, and what does {ally} let slip meanwhile? Ask them both.
      opening: "{hero} has a chance to look after {ally}, who has not yet recovered"
    - title: "{source}"
      ask: What is {ally} in no state to do, and will {hero} take it on instead? Ask them both.
      opening: "{ally} is still the worse for what happened, and {hero} can see it"
  answer:
    - title: A reminder
      ask: What happens in front of {hero} today that brings this to mind, and what choice does it force?
      opening: "{hero} is about to be sharply reminded of that"
    - title: Another version
      ask: How would {who} tell this differently, and what will {hero} do on hearing it?
      opening: that is how {hero} tells it, but {who} has another version
    - title: The two of them
      ask: How does {ally} see this? Ask, and let {hero} answer.
      opening: that is how {hero} sees it, and now {ally} gets a say
  death:
    - title: After the death of {lost}
      ask: What does this death change for {hero}, and what for {friend}? Ask both what they will do about it.
      opening: "{hero} and {friend} have yet to talk about how {lost} died"
  loss:
    - title: Without {lost}
      ask: What did {lost} leave undone, and will {hero} take it on?
      opening: "{lost} is gone, and the unfinished business falls to {hero}"
  broken:
    - title: What remains
      ask: What is still unsettled between {hero} and {lost}, and who brings it up now?
      opening: "{lost} is gone, but {hero} is not free of what was between them"
    - title: Remembering {lost}
      ask: What does {hero} wish had been said to {lost}? Let {friend} do the asking.
      opening: "{friend} asks {hero} about {lost}"
  legacy:
    - title: What {lost} left
      ask: What did {lost} leave behind that bears on this, and who wants it besides {hero}?
      opening: "{hero} comes upon a trace of {lost}"
  reveal:
    - title: The truth about {who}
      ask: Now that this is out, what does {who} do first, and will {hero} help or stand in the way?
      opening: "{hero} faces {who}, knowing the truth"
    - title: Now that it is out
      ask: Will {hero} and {friend} spread this truth, use it or bury it? Ask them both.
      opening: "{hero} and {friend} must decide what to do with what they now know"
  news:
    - title: What comes of it
      ask: What new trouble or chance comes of this answer? Put it in front of {hero} and {friend}, and ask what each will do.
      opening: "{hero} and {friend} have their answer, and must decide what to do with it"
  won:
    - title: Not over yet
      ask: How does {who} answer this, and what must {hero} do to keep what was won?
      opening: "{hero} came out ahead, and now hears from {who}"
    - title: The price of winning
      ask: Who is worse off for this success, and what do they ask of {hero}?
      opening: "{hero} succeeded, and is about to learn who paid for it"
  failed:
    - title: Facing {who}
      ask: What does {who} expect of {hero} after this, and what is there left to bargain with?
      opening: after that setback, {hero} has to face {who} again
    - title: Another way
      ask: What other way is still open to {hero}, and why is it worse than the first?
      opening: it went badly for {hero}, but there is one more thing to try
    - title: Picking up the pieces
      ask: What will {friend} risk to get {hero} out of this, and what is owed afterwards? Ask them both.
      opening: things have gone against {hero}, and {friend} is the one who can help
  scene:
    - title: After “{source}”
      ask: What does {who} want from {hero} after that scene, and why can it not wait?
      opening: there is unfinished business between {hero} and {who}
