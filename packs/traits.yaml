# One folder a genre. Each key is a trait as a player would type it; its value is the description.
- folder: Any Story
  traits:
    Soldier 3: You can march, fight, take an order, and sleep through anything but silence.
    Thief 2: Locks, pockets, rooftops, and a flexible view of the word "mine".
    Scholar 2: You have read about this. You may even have written about it.
    Healer 2: You mend bodies, and people tell you things while you do.
    Silver Tongue 2: By the time you stop talking, it was their idea.
    Friends in Low Places 2: In every town someone disreputable is pleased to see you.
    Stubborn as a Mule 2: Pain, weather and sound argument all give up before you do.
    Proud (weakness): You would sooner drown than be seen to need the rope.
    Soft-Hearted (weakness): Every sad story works on you, including the ones you know are lies.
    Too Curious (weakness): A sign that says "keep out" is practically addressed to you.
- folder: Swashbuckling
  traits:
    Sea Captain 3: Ships, crews, weather, and a voice that carries over all three.
    Duellist 2: You know the blade, the etiquette, and which of them to drop first.
    Courtier 2: You can end a career with a compliment.
    Smuggler 2: You know the back way into everywhere, and what the guard there drinks.
    Acrobat 2: To you a chandelier is public transport.
    Master of Disguise 2: Your own mother has twice sold you a hat.
    Noble Blood 2: Doors open at your name, though some have creditors behind them.
    Hopeless Romantic (weakness): This time it is real. It was also real on Tuesday.
    Wanted (weakness): The poster is a poor likeness, but not poor enough.
    Hot-Headed (weakness): You have three duels tomorrow, and it is only noon.
- folder: Fantasy
  traits:
    Knight Errant 3: Arms, horses, heraldry, and a duty to whoever asks first.
    Hedge Witch 3: Herbs, charms, births and curses, with a look that does most of the work.
    Wizard 3: The universe has small print, and you have read it.
    Ranger 2: The wild is legible to you. It is towns that make no sense.
    Bard 2: You know a song about this, and you are about to be in another.
    Speaks with Beasts 2: They see everything, and will tell you once they have discussed food.
    Giant's Blood 2: You lift what others walk around, and duck in most buildings.
    Alchemist 2: Gold still eludes you, but you have found nine new ways to make smoke.
    Oathbound (weakness): You gave your word, and it keeps turning up to collect.
    Cursed (weakness): Milk sours, horses stare, and the worst moment always finds you.
- folder: Science Fiction
  traits:
    Star Pilot 3: If it has a seat and a throttle, you can land most of it.
    Living Machine 3: Tireless, exact, and unmoved by poison, vacuum or small talk.
    Engineer 2: You can fix anything, given an hour and parts of something else.
    Hacker 2: Every system trusts somebody. Today that is you.
    Envoy 2: You can apologise in forty languages, six of them made of smell.
    Psychic 2: You hear what people mean over the noise of what they say.
    Bounty Hunter 2: Everyone leaves a trail, and you bill by the mile.
    Frontier Settler 2: You have grown potatoes on a world that was trying to digest them.
    Reckless (weakness): You will hear the rest of the plan on the way down.
    Literal-Minded (weakness): Asked to keep an eye on things, you enquire which eye.
- folder: Crime and Intrigue
  traits:
    Private Eye 3: You notice the mud, the ring mark, and the answer that came too fast.
    Spy 3: Tails, drops, ciphers, and three childhoods you can recite on demand.
    Reporter 2: You ask one more question than is safe, and spell the names right.
    Con Artist 2: You sell people what they already wanted to believe.
    Getaway Driver 2: You regard streets as suggestions and stairs as streets.
    Brawler 2: No style, no rules, and hardly any furniture left.
    Lawyer 2: You know what the rule says, and what it can be made to say.
    Seen It All 2: Nothing shocks you, and little fools you twice.
    Deep in Debt (weakness): You are never lonely. Someone is always looking for you.
    Trusts No One (weakness): You check a helping hand for a knife, and take too long about it.
- folder: Gaslight and Horror
  traits:
    Natural Philosopher 3: Stars, tides, gears and lightning all have reasons, and you have notebooks.
    Occultist 2: You know what the symbol means, and rather wish you did not.
    Medium 2: The dead confide in you, usually at length.
    Monster Hunter 2: You carry silver, salt and a stake, and have needed all three in a night.
    Perfect Servant 2: Unseen, indispensable, and already holding the thing required.
    Inventor 2: You have a device for this. Stand well back.
    Nerves of Iron 2: When the screaming starts, you finish your tea.
    Haunted (weakness): Someone from your past has not let dying end the conversation.
    Absent-Minded (weakness): You put it somewhere safe. You were thinking about comets.
    Frail (weakness): The spirit is willing. The knees have sent their regrets.
