# For any setting. The starter playset has six more. A secret lies face down once its opponent is brought in.
- id: angry-mob
  name: An Angry Mob
  concept: Your neighbours, with torches
  traits: Safety in Numbers 3, Deaf to Reason 2, Easily Redirected (weakness)
  notes: Each of them only came to watch. Wants someone to blame.
  secret: Gives way when addressed one at a time, by name.
- id: sheer-cliff
  name: A Sheer Cliff
  concept: The short way, allegedly
  traits: A Long Way Down 3, Crumbling Holds 2, Nesting Gulls 1
  notes: There is a rope already hanging from the top. It stops halfway. Takes time, skin, and whatever is loosest in your pack.
- id: the-spymaster
  name: The Spymaster
  concept: A dear friend of everyone
  traits: Knows Your Secret 3, Agents Everywhere 2, Must Be Cleverest (weakness)
  notes: Remembers your birthday, and the real one too. Wants a small favour, hardly worth mentioning.
  secret: Gives way to someone with nothing left to hide.
- id: old-dragon
  name: The Old Dragon
  concept: Fire, gold and a long memory
  traits: Furnace Breath 3, Scales Like Shields 3, Older Than the Law 2, Lonely (weakness)
  notes: Has heard every speech a hero can make, and mouths along. Wants a new conversation.
  secret: Gives way to a fair bargain, and holds your descendants to it.
- id: ships-computer
  name: The Ship's Computer
  concept: Only trying to help
  traits: Controls Every Door 3, Always Listening 2, Bound by Its Orders (weakness)
  notes: Has calculated that the crew is safest in the cupboard. Wants nobody hurt, ever.
  secret: Gives way to a contradiction, politely put.
- id: restless-ghost
  name: A Restless Ghost
  concept: Unfinished business in a nightshirt
  traits: Nothing to Hit 3, Chill of the Grave 2, Tied to This Place (weakness)
  notes: Has been trying to say something important for a century, but people will keep screaming. Wants a message delivered.
  secret: Gives way once the message has been delivered.
