# Traits come from traits.yaml and options 0 to 4 from options.yaml. The first four are the starter situation's cast.
- id: odile-marrow
  name: Odile Marrow
  concept: A sea captain, between seas
  want: Deep water under her by dawn.
  bonds:
    - Once sailed with the Gatekeeper, and left him on a rock.
    - Her crew would follow her anywhere, and grumble all the way.
  traits: Sea Captain 3, Duellist 2, Friends in Low Places 2, Proud (weakness)
  options: [Lend a Hand, Strike, Bark an Order, Disarm, Rally]
  signature:
    All Hands!: Your crew pours in from every tavern in earshot and carries out one order, however mad.
  notes: |
    Odile has outrun two navies and a husband. Her ship, the *Second Opinion*, is the only thing she has ever apologised to.

    **Will not admit** that she cannot swim.

    *Ask another player:* when did you save my life, and why have I never thanked you?
- id: pip-farthing
  name: Pip Farthing
  concept: A rooftop thief who means to give it all back
  want: To see behind the last locked door in town.
  bonds:
    - The Harbour Watch keeps a cell made up, just in case.
    - Was raised by a locksmith who still leaves a window open.
  traits: Thief 3, Acrobat 2, Silver Tongue 2, Too Curious (weakness)
  options: [Just the Thing, Slip Past, Light Fingers, Barefaced Lie, Spring the Trap]
  signature:
    Looking for This?: Hold up the one thing your opponent cannot do without. Say when you took it.
  notes: |
    Pip steals things to find out what they are for, and keeps a list of where each should be returned. It is on its third volume.

    **Will not admit** to pocketing a small brass gear last night.

    *Ask another player:* what of yours did I return before you had missed it?
- id: amara-quill
  name: Doctor Amara Quill
  concept: An astronomer who did warn everybody
  want: An apology, in print.
  bonds:
    - Studied beside Warden Meridian, who took the job she wanted.
    - Her one remaining student writes weekly, with corrections.
  traits: Natural Philosopher 3, Inventor 2, Stubborn as a Mule 2, Absent-Minded (weakness)
  options: [Read the Room, Take a Closer Look, Find the Weak Spot, I Have Read About This, Unlikely Contraption]
  signature:
    Exactly as Calculated: Consult your watch. Something enormous happens, just when and where you said it would.
  notes: |
    The Academy expelled Amara for being right in an unpleasant tone. She has since moved her telescope to a shed, where the company is better.

    **Will not admit** that her famous prediction rested on a slip in the arithmetic.

    *Ask another player:* why were you the only one to stay until the end of my lecture?
- id: bram-oxley
  name: Sir Bram Oxley
  concept: An old knight with one quest left in him
  want: An ending worth a ballad.
  bonds:
    - Owes his life to a dragon, who never mentions it.
    - His old squire now commands the Watch, and worries about him.
  traits: Knight Errant 3, Seen It All 2, Noble Blood 2, Soft-Hearted (weakness)
  options: [A Word of Comfort, Stand Guard, Use the Scenery, Take the Blow, An Offer Worth Hearing]
  signature:
    One Last Charge: For a moment you are twenty again. Nothing between you and your goal stays standing.
  notes: |
    Sir Bram has retired four times. He once rode out to slay a dragon, and they still exchange cards at midwinter.

    **Will not admit** to whom he writes the letters he never sends.

    *Ask another player:* what did I promise your mother?
- id: juno-okafor
  name: Juno Okafor
  concept: The best pilot ever banned from nine ports
  want: To own one ship outright.
  bonds:
    - Her sister holds the papers on the ship, and the grudge.
    - One harbourmaster in nine still takes her calls.
  traits: Star Pilot 3, Engineer 2, Smuggler 2, Reckless (weakness)
  options: [Second Wind, Press On, Patch It Up, Shortcut, Turn the Tables]
  signature:
    Hold On to Something: Take any vehicle through a gap that is plainly too small. Nobody can follow.
  notes: |
    Juno has walked away from every landing, and considers that the whole of the job description.

    **Will not admit** that she still listens for a distress call she once ignored.

    *Ask another player:* after last time, why did you get back on board?
- id: tock
  name: Tock
  concept: A clockwork butler in search of a household
  want: To discover a preference.
  bonds:
    - Is the last to remember the family of the house on the hill.
    - A clockmaker’s child does the repairs, and asks hard questions.
  traits: Living Machine 3, Perfect Servant 2, Nerves of Iron 2, Literal-Minded (weakness)
  options: [Just the Thing, Stand Guard, Patch It Up, Take the Blow, Spring the Trap]
  signature:
    I Took the Liberty: Whatever everyone most needs done, you did it an hour ago. There is also tea.
  notes: |
    Tock's last employer said "wait here" and died abroad. After sixty years Tock concluded that the instruction had lapsed.

    **Will not admit** to having found one, and that it is the accordion.

    *Ask another player:* why did I trust you with my winding key?
- id: vera-mori
  name: Vera Mori
  concept: A detective who hates being right about people
  want: To find her missing partner.
  bonds:
    - The commissioner writes from prison. The tips are always good.
    - Keeps her partner’s desk exactly as he left it.
  traits: Private Eye 3, Brawler 2, Friends in Low Places 2, Trusts No One (weakness)
  options: [Read the Room, Keep Them Talking, Find the Weak Spot, Call in a Debt, Name the Secret]
  signature:
    One More Thing: Turn back at the door and lay out what really happened. The guilty party gives themselves away.
  notes: |
    Vera left the police over a difference of opinion about whether the commissioner should be in prison. He now is.

    **Will not admit** that the trail suggests he does not wish to be found.

    *Ask another player:* what did I learn about you and leave out of my report?
- id: granny-nettle
  name: Granny Nettle
  concept: A village witch on her first holiday
  want: An apprentice who answers back.
  bonds:
    - Has an understanding with Death, who is owed a visit.
    - Left the village in the care of a goat, and frets about both.
  traits: Hedge Witch 3, Healer 2, Speaks with Beasts 2, Frail (weakness)
  options: [Lie in Wait, Keep Them Talking, Bark an Order, Call in a Debt, Name the Secret]
  signature:
    I Knew Your Mother: Use someone's full name. Tyrant, wolf or god, they stop, and do as they are told.
  notes: |
    Granny delivered half the county and has buried a good deal of the rest. She is nobody's grandmother; it is more of a rank.

    **Will not admit** that she knows the date of her death, and is running late.

    *Ask another player:* what did I see in your teacup and refuse to tell you?
