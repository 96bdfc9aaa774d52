# The first six belong to the starter situation.
- id: warden-meridian
  name: Warden Meridian
  concept: Keeper of the Orrery, and very tired
  traits: Keeper of Every Key 3, Icy Courtesy 2, Something to Hide 2, Forty Years Without Sleep (weakness)
  notes: She has wound the sky every night for forty years, and nobody has once asked how she is. **Wants** one night off. **Gives way** to anyone who offers to take a turn at the crank.
- id: harbour-watch
  name: The Harbour Watch
  concept: Six constables and one idea
  traits: Strength in Numbers 2, Regulations 2, Nearly Suppertime (weakness)
  notes: They cannot solve the problem, so they have roped it off. **Want** somebody to arrest. **Give way** to anything with a stamp on it.
- id: the-mudflats
  name: The Mudflats
  concept: A mile of what used to be harbour
  traits: Sucking Mud 2, Bewildering Fog 2, Indignant Crabs 1
  notes: Everything the town ever dropped off a pier is on show, including evidence. **Takes** boots first, then bearings, then dignity.
- id: clockwork-heron
  name: The Clockwork Heron
  concept: Twelve feet of patient brass
  traits: Never Blinks 3, Beak Like a Pike 2, Loves Shiny Things (weakness)
  notes: Built to keep pests out of the machinery, and never told what a pest is. **Wants** everything back in its place. **Gives way** when its key runs down.
- id: the-orrery
  name: The Orrery
  concept: The engine that turns the sky
  traits: Gears the Size of Houses 3, Dizzying Height 2, Scalding Oil 1
  notes: Most orreries copy the heavens. With this one it is the other way round. **Takes** sleeves, hats and anyone who loses count.
- id: the-moon
  name: The Moon
  concept: Asleep, and not sorry
  traits: Pull of the Tides 3, Sound Sleeper 2, Vain (weakness)
  notes: Up close she is about the size of a barn, and snores. **Wants** to hear that she was missed. **Gives way** to poetry, even bad poetry, provided it is about her.
- id: angry-mob
  name: An Angry Mob
  concept: Your neighbours, with torches
  traits: Safety in Numbers 3, Deaf to Reason 2, Easily Redirected (weakness)
  notes: Each of them only came to watch. **Wants** someone to blame. **Gives way** when addressed one at a time, by name.
- id: sheer-cliff
  name: A Sheer Cliff
  concept: The short way, allegedly
  traits: A Long Way Down 3, Crumbling Holds 2, Nesting Gulls 1
  notes: There is a rope already hanging from the top. It stops halfway. **Takes** time, skin, and whatever is loosest in your pack.
- id: the-spymaster
  name: The Spymaster
  concept: A dear friend of everyone
  traits: Knows Your Secret 3, Agents Everywhere 2, Must Be Cleverest (weakness)
  notes: Remembers your birthday, and the real one too. **Wants** a small favour, hardly worth mentioning. **Gives way** to someone with nothing left to hide.
- id: old-dragon
  name: The Old Dragon
  concept: Fire, gold and a long memory
  traits: Furnace Breath 3, Scales Like Shields 3, Older Than the Law 2, Lonely (weakness)
  notes: Has heard every speech a hero can make, and mouths along. **Wants** a new conversation. **Gives way** to a fair bargain, and holds your descendants to it.
- id: ships-computer
  name: The Ship's Computer
  concept: Only trying to help
  traits: Controls Every Door 3, Always Listening 2, Bound by Its Orders (weakness)
  notes: Has calculated that the crew is safest in the cupboard. **Wants** nobody hurt, ever. **Gives way** to a contradiction, politely put.
- id: restless-ghost
  name: A Restless Ghost
  concept: Unfinished business in a nightshirt
  traits: Nothing to Hit 3, Chill of the Grave 2, Tied to This Place (weakness)
  notes: Has been trying to say something important for a century, but people will keep screaming. **Wants** a message delivered. **Gives way** once it has been.
