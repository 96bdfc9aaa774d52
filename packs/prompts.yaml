# What the narrator's suggestions are drawn from. It fits any setting.
# {hero} is the spotlight character. Names from a campaign may be singular or plural, so no verb has to agree with one.
hero: our hero
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  known: "{name}"
  scene: "{who} {want}. But {obstacle}."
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
  - a tired official
  - a smuggler turned honest
  - a runaway heir
  - a doctor with no licence
  - a retired champion
  - a child who knows too much
  - an old flame
  - a collector of debts
  - a preacher without a flock
  - a rival’s apprentice
  - a widow in a hurry
  - a deserter
  - a famous liar
  - a messenger three days late
  - an inventor out of funds
  - a judge with a guilty look
  - a guide who is lost
  - a singer past their best
  - a spy between employers
  - a long-lost cousin
  - a thief with a conscience
  - an innkeeper who hears everything
  - a soldier on leave
  - a gambler on a losing streak
# Each follows whoever wants it, and so starts with a verb such as "will".
wants:
  - will pay {hero} well to carry a letter unread
  - must persuade {hero} to lie under oath
  - would give anything to be smuggled out by {hero}
  - will not leave until {hero} has heard a confession
  - can offer {hero} a heart’s desire, at a price
  - must get something back from {hero} without being seen to ask
  - would like {hero} to take the blame, just this once
  - will trade a secret for a night under the protection of {hero}
  - must talk {hero} out of going any further
  - would have {hero} settle an old quarrel, fairly or not
  - will forgive a debt if {hero} can open one door
  - must find a missing friend, and can trust nobody but {hero}
  - would dearly like to beat {hero} in public
  - can prove who betrayed {hero}, and will for a favour
  - must have {hero} as a witness before the hour is out
  - will do anything to keep {hero} from reading one page
  - would like to be mistaken for {hero} until morning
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
  - can get {hero} in, provided that nobody comes back out empty-handed
# Each follows "But".
obstacles:
  - someone is listening
  - the only witness is asleep, and under guard
  - half of the story is a lie
  - it was promised to someone else this morning
  - the way out is closing
  - a friend would pay for it
  - the money is stolen
  - nobody may be seen to help
  - the wrong person has just walked in
  - it is already too late for the easy way
  - it means breaking a promise
  - the law is on its way, and is not stupid
  - the crowd has picked the other side
  - everyone here is armed, and trying to be polite
  - the one who could help is owed an apology
  - there is only room for one
  - the last person who tried has not come back
  - it would be a kindness to refuse
  - the weather has other plans
  - an innocent has been blamed already
  - the key is in the pocket of someone asleep
  - both sides believe that {hero} is with them
  - it has to look like an accident
  - a child has seen everything
# The same, from the campaign. {it} is what the players wrote.
ownObstacles:
  weakness:
    - "it is made to measure for the flaw in {hero}, “{it}”"
    - "someone here knows what is said of {hero}: “{it}”"
  wound:
    - "an old hurt, “{it}”, is about to tell on {hero}"
    - "this is no task for {hero} in such a state: “{it}”"
  bond:
    - "it would strain a tie that {hero} cannot cut: “{it}”"
    - "the past has a claim on {hero} first: “{it}”"
  thread:
    - "unfinished business comes first: “{it}”"
    - "it cannot be done without touching an open matter: “{it}”"
  thing:
    - "it cannot be done without {it}"
    - "it would mean giving up {it}"
  person:
    - "{it} got there first"
    - "{it} must never find out"
    - "{it} will stop at nothing to prevent it"
complications:
  - The lights go out.
  - Someone recognises {hero}, by another name.
  - A door that was open is now locked.
  - An alarm is raised, over something else entirely.
  - A friend arrives, on the other side.
  - The price doubles.
  - Something heavy gives way overhead.
  - A message comes for {hero}, already opened.
  - The witness changes their story.
  - It begins to smell of smoke.
  - Someone offers to help, far too readily.
  - What {hero} came for has been moved.
  - A crowd gathers, and starts to take sides.
  - An old debt is called in, loudly.
  - The person in charge turns out not to be.
  - Somebody faints, or pretends to.
  - The way back is cut off.
  - Something is missing from a pocket that {hero} had thought safe.
  - The water is rising.
  - A stranger repeats something that was said in private.
  - The animals have gone quiet.
  - Time was shorter than anyone knew.
  - An enemy asks {hero} for help.
  - Someone here is not who they claim to be.
opponents:
  - "A Hired Blade: Quick 3, Paid in Advance 2"
  - "A Suspicious Clerk: Knows the Rules 3, In No Hurry 2"
  - "A Jealous Rival: Knows Your Tricks 3, Well Liked 2"
  - "A Veteran Guard: Seen Every Ruse 3, Loud Whistle 1"
  - "A Charming Fraud: Silver Tongue 3, Forged Papers 2"
  - "A Pack of Strays: Hungry 2, All Around You 2"
  - "A Zealot: Beyond Persuading 3, Loyal Followers 2"
  - "A Patient Tracker: Never Loses a Trail 3, Travels Light 1"
  - "A Local Bully: Heavy Fists 2, Cousins Everywhere 2"
  - "A Grand Hostess: Withering Courtesy 3, Knows Everyone 2"
  - "A Cornered Thief: Nothing to Lose 3, Hidden Knife 1"
  - "An Honest Inspector: Misses Nothing 3, Cannot Be Bought 2"
  - "A Moneylender: Holds Your Note 3, Large Friends 2"
  - "A Frightened Official: Stamp of Authority 2, Passes the Buck 2"
  - "A Former Friend: Knows Your Secret 3, Still Hurt 2"
  - "A Beast Disturbed: Teeth 3, Home Ground 2"
