# What the narrator's suggestions are drawn from. The tables from `places` to `opponents` assume a world of inns and weather,
# so only a campaign with no setting of its own draws on them.
# {hero} is the spotlight character. Names from a campaign may be singular or plural, so no verb has to agree with one.
hero: our hero
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}. But {obstacle}."
  plot: "{want}. {obstacle}."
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
  - What is {stranger} not telling {hero}, and what gives it away?
  - Why can {stranger} go to nobody but {hero}, and what is offered in return?
# The ways to make a scene of something in the plot, which is called the hook. Only the narrator reads `ask`, under the
# hook. `want` and `obstacle` are published without it, so they are pure fiction and must stand alone. An angle is used
# only if each of its roles can be cast:
#   {who}, {faction}  a living person, or a faction, that the hook names
#   {topic}           a thing or a place that the hook names, which is talked about and never handled
#   {lost}            a dead or departed person whom the hook names. Such a hook gets only the angles under `loss`.
#   {ally}, {friend}  another player's character, whom the hook names or does not name
#   {stranger}        someone new, for a part that might be out of character for someone known
#   {caller}          anyone else, known or new, for a part that anybody could play
# Someone new is introduced between commas, so {stranger} or {caller} comes once in `want`, and a word follows it.
# A `mystery` is a thread that asks what has happened or what is so. Any other is a `thread`.
angles:
  thread:
    - ask: "What would {who} have {hero} do about this: carry a message, tell a lie, or look the other way?"
      want: "{hero} finds {who} waiting alone, with a proposal that the others are not to hear"
      obstacle: the answer is needed before anyone else arrives
    - ask: "What will {who} do about this today, unless {hero} has a better plan: force the issue, make a deal, or run?"
      want: "{hero} finds {who} done with waiting, and about to act alone"
      obstacle: once it is done, it cannot be undone
    - ask: What would {who} hate most to lose in this, and will {hero} help, or use the knowledge?
      want: "{hero} comes upon {who} in an unguarded moment, and sees real fear"
      obstacle: someone less kind is about to see it too
    - ask: What will {faction} do next about this, and will {hero} join in or stand in the way?
      want: someone from {faction} asks {hero} to choose a side, here and now
      obstacle: silence will be taken for a no
    - ask: What does {ally} mean to do about this, and will {hero} go along with it? Ask them both.
      want: "{hero} and {ally} have a few minutes alone to agree on what to do"
      obstacle: someone is already on the way to ask them
    - ask: What desperate plan does {stranger} have concerning {topic}, and will {hero} help or prevent it?
      want: "{stranger} has a desperate plan concerning {topic}, and asks {hero} to help"
      obstacle: it goes ahead today, with help or without
    - ask: "What will this cost {stranger} first: a home, a living, or someone dear? What can {hero} do today?"
      want: "{stranger} will be among the first to suffer for what is going on, and must beg {hero} for help"
      obstacle: helping would mean taking a side in public
    - ask: "How would {caller} like this to end, and what is offered for the help of {hero}: protection, a secret, or a favour?"
      want: "{caller} would like to make a private arrangement with {hero}"
      obstacle: the same offer will go to someone else within the hour
    - ask: "What will {hero} and {friend} do about this today: confront someone, search somewhere, or set a trap? Ask, and cut to it."
      want: "{hero} and {friend} have an hour in which nobody will miss them"
      obstacle: somebody else has had the same idea, and is a step ahead
    - ask: "What has {stranger} found that makes this urgent: a trail, a message, or someone hurt? Will {hero} go alone?"
      want: "{stranger} arrives out of breath, and begs {hero} to come and look"
      obstacle: there is no time to fetch the others
  mystery:
    - ask: What part of the answer would {who} hate to see known, and what would make it safe to tell {hero}?
      want: "{hero} finds {who} alone, and for once unable to avoid a direct question"
      obstacle: the first answer is a lie, and not a good one
    - ask: What did {who} give away about this without meaning to, and will {hero} press the point?
      want: "{hero} hears {who} let slip a detail that was meant to stay secret"
      obstacle: both of them realise it at the same moment
    - ask: What do the ranks of {faction} know about this, and what must {hero} do to be told?
      want: someone from {faction} offers {hero} part of the truth, in return for a promise of protection
      obstacle: the rest of them must never hear of it
    - ask: What did {caller} see of {topic} that answers half of this, and who ordered silence?
      want: "{caller} can tell {hero} one thing about {topic} that has been hushed up"
      obstacle: using it would give away who told
    - ask: What does {ally} know about this that {hero} has not been told? Ask the player.
      want: "{hero} and {ally} are alone, with a question between them that has been put off too long"
      obstacle: a listener is edging closer
    - ask: "What did {stranger} witness that bears on this: a meeting, a payment, or something being hidden?"
      want: "{stranger} saw something, and will tell {hero} only after being taken somewhere safe"
      obstacle: whoever was following is almost here
    - ask: Whom does the message link to this, and will {hero} and {friend} confront that person or follow them?
      want: "{hero} and {friend} come upon a message that was meant for someone else"
      obstacle: it is from a person whom one of them trusts
    - ask: What small part did {stranger} play in this without knowing it, and who asked for the favour?
      want: "{stranger} once ran a harmless errand, and must tell {hero} what it now seems to have been for"
      obstacle: whoever asked has just asked again
  clock:
    - ask: "What would it take for {hero} to buy time, as {caller} will tell it: a lie, a theft, or a friend’s secret? Tick the clock on a no."
      want: "{caller} can tell {hero} of a way to win a little more time, and what it would cost"
      obstacle: someone who is not here would be the one to pay
    - ask: What is the first sign that this is closer than anyone thought? Tick the clock if {hero} stops to help.
      want: "{stranger} must fetch {hero} at once, since time is shorter than anyone knew and someone is caught unready"
      obstacle: stopping to help means falling further behind
    - ask: "What must {stranger} save before this clock fills: a person, a secret, or a living? Tick it if {hero} helps."
      want: "{stranger} stands to lose everything when time runs out, and begs {hero} for one favour first"
      obstacle: it would use up time that nobody can spare
    - ask: How will {hero} and {friend} try to get ahead of this clock? Ask them, and tick it if they fail.
      want: "{hero} and {friend} have one chance to win back some time, and must choose how"
      obstacle: it will only work if one of them takes a risk that the other would never allow
    - ask: What will {who} do next to move this clock on, and what could {hero} offer instead?
      want: "{hero} finds {who} on the point of taking the next step"
      obstacle: a good enough offer would still be listened to
    - ask: What will {faction} do next to move this clock on, and who among them has doubts?
      want: someone from {faction} comes to {hero} in secret, with a warning
      obstacle: the warning is good for one hour
  fullClock:
    - ask: The time is up. What does {hero} see change first, and who is caught in the middle of it?
      want: "{stranger} must tell {hero} that the waiting is over, and that two people are missing"
      obstacle: there is time to reach only one of them
    - ask: Now that the time is up, what will {hero} try to save, and what will {friend} let go? Ask them both.
      want: time has run out, and {hero} and {friend} are the first to see what that means
      obstacle: everyone else will do whatever these two do next
    - ask: What will {who} do first now that the time is up, and what is left for {hero} to bargain with?
      want: time has run out, and {hero} is face to face with {who}
      obstacle: there is room for one last request
  want:
    - ask: What chance at this could {stranger} put before {hero}, and is it worth letting {friend} down?
      want: "{stranger} can bring {hero} a step closer to a dearest wish, but only by leaving at once"
      obstacle: "{friend} is counting on {hero} to stay"
    - ask: "What would {hero} do for a real chance at this: lie to a friend, steal, or break a promise?"
      want: "{stranger} can name the very thing that {hero} longs for, and would like one errand run in return"
      obstacle: the errand would hurt somebody who has done no harm
    - ask: What does {caller} know that would help with this, and what must {hero} admit to be told?
      want: "{caller} can tell {hero} something long hoped for, but will first have the truth about why it matters"
      obstacle: a polite answer will not be enough
    - ask: Have {friend} ask {hero} why this matters so much. What would {hero} give up for it, and what never?
      want: "{hero} and {friend} are keeping watch together, with time to talk about what comes after all this"
      obstacle: before the watch is over, a message comes that only one of them will like
    - ask: What would {who} need to hear from {hero} before this could happen?
      want: "{hero} has {who} alone at last, and willing to listen"
      obstacle: there may never be a second chance to say it
  bond:
    - ask: "What will {who} ask of {hero} on the strength of this: a lie, a name, or a promise to stay away?"
      want: "{hero} finds {who} waiting, with a request that cannot be made of anyone else"
      obstacle: it would have to be kept from the others
    - ask: What did {who} never tell {hero} about this, and why must it come out today?
      want: "{hero} is taken aside by {who} to hear something that should have been said long ago"
      obstacle: someone else means to tell it first, and worse
    - ask: What would {who} hold against {friend}, and which of them will {hero} stand by?
      want: "{hero} is warned by {who} to stop trusting {friend}, and is given a reason"
      obstacle: "{friend} arrives in time to hear the answer"
    - ask: What has {hero} never said to {ally} about this? Ask, and then ask {ally} for the reply.
      want: "{hero} and {ally} are left alone together, with a long wait ahead"
      obstacle: by the end of it, one of them must go into danger and the other stay behind
    - ask: Does this bond hold when it costs something? Ask {hero} first, and then {ally}.
      want: "{stranger} can offer {hero} a way out of trouble, on condition that {ally} is left out of it"
      obstacle: "{ally} is close enough to hear every word"
    - ask: "What does {stranger} ask of {hero} about {topic}: to tell all, to lie, or to forget it?"
      want: "{stranger} knows what ties {hero} to {topic}, and has come to ask a favour"
      obstacle: the need is real, and a refusal will be remembered
    - ask: "What will {faction} demand of {hero} because of this: a service, a name, or a public apology?"
      want: someone from {faction} comes to remind {hero} of what is between them
      obstacle: they want it settled where everyone can see
    - ask: "What news puts this bond at risk: an illness, an accusation, or a farewell? What will {hero} drop to answer it?"
      want: "{stranger} must give {hero} a private message, which has been days on the way"
      obstacle: acting on it would mean leaving the others in the lurch
    - ask: Whom or what in this bond does the message threaten, and will {hero} obey, or tell {friend} everything?
      want: an unsigned message threatens something dear to {hero}, unless one small favour is done
      obstacle: "{friend} has seen it first"
  wound:
    - ask: What will {stranger} ask while helping with this wound, and what will {hero} let slip?
      want: "{stranger} can see the state that {hero} is in, and will not take no for an answer"
      obstacle: the help comes with a great many questions about how it happened
    - ask: What does this wound stop {hero} from doing, and will {hero} admit it to {friend} in time?
      want: "{friend} is in a tight spot, and needs {hero} at once"
      obstacle: it calls for the very thing that {hero} can hardly do just now
    - ask: "What would {hero} give to be rid of this wound today: a secret, a keepsake, or a favour to be named later?"
      want: "{stranger} can put right what was done to {hero}, and quickly"
      obstacle: the price must be agreed first
  answer:
    - ask: Have {friend} ask {hero} about this. What part of it has {hero} never told anyone?
      want: "{hero} and {friend} are stuck waiting together, and the talk turns personal"
      obstacle: someone nearby has gone very quiet, and is listening
    - ask: What does {stranger} know about this that {hero} does not, and is it good news or bad?
      want: "{stranger} brings up something that {hero} rarely speaks of, and knows a surprising amount"
      obstacle: the rest will be told only in return for help
    - ask: How would {who} tell this differently, and what must {hero} do to put it right?
      want: "{hero} finds {who} wanting to talk about something that was never settled"
      obstacle: only one of them has been remembering it truly
    - ask: How does {ally} see this? Ask, and let {hero} answer.
      want: "{caller} would like to know just what there is between {hero} and {ally}"
      obstacle: the two have never agreed on what to say
  death:
    - ask: Why would {stranger} blame {hero} for this death, and how much of that is fair?
      want: "{stranger} will have {hero} answer for the death of {lost}, here and now"
      obstacle: an apology would be taken for a confession
    - ask: What does {hero} wish had been said to {lost}, and what will {friend} swear to do now? Ask them both.
      want: "{hero} and {friend} have met to remember {lost}"
      obstacle: someone who has no right to be there has come too
    - ask: Who depended on {lost}, and will {hero} take that on?
      want: "{stranger} must ask {hero} what is to become of someone whom {lost} quietly looked after"
      obstacle: nobody else has offered
  loss:
    - ask: "What did {lost} leave with {caller} that bears on this: a message, a key, or a list of names?"
      want: "{caller} must hand {hero} something that {lost} left in safe keeping"
      obstacle: someone else has come to claim it
    - ask: "What did {lost} tell {caller} at their last meeting: a fear, a name, or a plan? Why tell {hero} only now?"
      want: "{caller} can tell {hero} about a last meeting with {lost}"
      obstacle: the price is a promise never to say who told
    - ask: What did {lost} promise {stranger} that bears on this, and will {hero} honour it?
      want: "{stranger} asks {hero} to keep a promise that {lost} once made"
      obstacle: keeping it would bring something hidden to light
    - ask: What did {lost} hide that bears on this, and will {hero} and {friend} agree to make it known?
      want: "{hero} and {friend} have come upon something that {lost} left behind"
      obstacle: it shows that one of them was lied to
  reveal:
    - ask: "Now that this is out, what will {who} ask of {hero}: silence, help, or forgiveness?"
      want: "{hero} finds {who} alone, for the first time since the truth came out"
      obstacle: others are on their way, and will be less willing to listen
    - ask: What does this truth take from {stranger}, and will {hero} confirm it or soften it?
      want: "{stranger} must hear from {hero} whether what people are saying is true"
      obstacle: a yes will send someone off to do something rash
    - ask: Will {hero} and {friend} spread this truth, use it, or bury it? Ask them both.
      want: "{hero} and {friend} have a few minutes to decide what to do with what they now know"
      obstacle: the person whom it would hurt most is coming towards them
  news:
    - ask: What did {stranger} lose by this, and what would count as amends from {hero}?
      want: "{stranger} came off badly in what has just happened, and will have amends from {hero}"
      obstacle: the claim is a fair one
    - ask: Who has not been told of this yet, and how will {hero} and {friend} break it to them?
      want: it falls to {hero} and {friend} to carry the news to the person who will take it hardest
      obstacle: a twisted version has got there first
    - ask: What will {who} do now that this is settled, and what part is {hero} asked to play?
      want: "{hero} finds {who} making new plans, now that everything has changed"
      obstacle: the plans need an answer today
  won:
    - ask: What will {who} offer {hero} after this defeat, and which of the terms is a trap?
      want: "{hero} is met by {who} with an offer of peace"
      obstacle: the terms are a little too generous
    - ask: Who paid for this success, and what would {stranger} have {hero} do for them?
      want: "{stranger} would like {hero} to see who paid for that success"
      obstacle: putting it right would mean giving some of it back
    - ask: What harder task will {stranger} bring, having heard of this, and what did the story get wrong?
      want: "{stranger} heard what {hero} managed, and must have the same done again, for higher stakes"
      obstacle: the story has grown in the telling
  failed:
    - ask: "With the upper hand, what will {who} demand of {hero}: an errand, a name, or a promise to stay out of it?"
      want: "{hero} is sent for by {who} to hear the terms"
      obstacle: one of them concerns a friend
    - ask: "What second try could {caller} offer {hero}: a back way, a bribe, or a dangerous ally?"
      want: "{caller} heard how {hero} failed, and can offer another way to go about it"
      obstacle: it is not a way that {hero} could ever speak of
    - ask: What did this setback cost {stranger}, and what will {hero} promise in its place?
      want: "{stranger} staked a great deal on {hero}, and would like to hear the good news"
      obstacle: there is none
  scene:
    - ask: "What did {who} hold back in that scene: a warning, a plea, or a name? Why tell {hero} now?"
      want: "{hero} is sought out by {who} to hear something that could not be said in front of the others"
      obstacle: it makes a liar of someone whom {hero} trusts
    - ask: What did {stranger} overhear of that scene, and what will {hero} pay to keep it quiet?
      want: "{stranger} heard every word of what just happened, and would like {hero} to make an offer"
      obstacle: someone else has made one already
