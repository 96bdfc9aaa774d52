# Low numbers come up most, so they hold what is always welcome. A 5 is rare, so it turns the scene.
- slot: 0
  options:
    Read the Room: Ask the narrator one question about this scene. The answer is true.
    Lend a Hand: Say how you help a friend. Their next move goes further than it would have.
    Just the Thing: Produce one small, ordinary object that you have had with you all along.
    Second Wind: Shake off whatever is holding you, slowing you or frightening you.
    Lie in Wait: Name something that might happen. If it does, you act first.
    A Word of Comfort: Steady someone who is hurt or afraid. They tell you what they need.
- slot: 1
  options:
    Press On: Gain ground toward the goal, and say what you leave behind.
    Strike: Hit something, plainly and well. It has to deal with you now.
    Slip Past: Get somewhere nearby without anyone noticing how.
    Keep Them Talking: One person does nothing but answer you until your next turn.
    Take a Closer Look: Examine one thing. Learn what it is for, or who touched it last.
    Stand Guard: Choose a person or a doorway. Trouble has to come through you first.
- slot: 2
  options:
    Cause a Distraction: Every eye turns to where you want it. Say what they fail to see.
    Bark an Order: Someone who was dithering does the simple thing you shout.
    Patch It Up: Get a broken thing or a battered person working until the scene ends.
    Light Fingers: Something small changes pockets, in whichever direction you prefer.
    Find the Weak Spot: The narrator names a flaw in what you face. Anyone may use it.
    Use the Scenery: Swing from, topple or kick over something already described.
- slot: 3
  options:
    Call in a Debt: Somebody here owes you. Say why, and what small favour settles it.
    Barefaced Lie: Say something outrageous. It is believed until your next turn.
    Disarm: Part an opponent from the thing they were relying on.
    I Have Read About This: State a useful fact about what you face. The narrator adds the footnote.
    Take the Blow: Harm meant for a friend lands on you, and you stay on your feet.
    Shortcut: Get everyone past one obstacle by a route that nobody enjoys.
- slot: 4
  options:
    Turn the Tables: The last thing that went against you now works in your favour. Explain.
    Rally: Say a few words. Every friend who hears is back on their feet and where they need to be.
    Spring the Trap: Reveal what you rigged here earlier, and who is standing on it.
    An Offer Worth Hearing: Name your terms. An opponent accepts, or tells you what it would take.
    Unlikely Contraption: Build something from what is lying about. It works superbly, once.
    Name the Secret: Look someone in the eye. The narrator tells you what they are hiding.
- slot: 5
  options:
    All Part of the Plan: Show in a flashback how you arranged this disaster, and what it was for.
    One Against Many: Hold off every opponent at once while your friends do as they please.
    The Impossible Shot: Hit anything you can see, and describe everything that falls down after it.
    The Speech: Say what you truly believe. One enemy changes sides.
    Here Comes the Cavalry: Old friends arrive in force. Say who they are and how they knew.
    Bring the House Down: Destroy the setting in style. You choose who walks out of the dust.
