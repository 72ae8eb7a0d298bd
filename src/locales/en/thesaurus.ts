// Words that may do for one another when a choice is put differently. A line is one set, and `_` joins a phrase.

const deeds = `
take grab get pick_up collect fetch snatch seize pocket steal nab carry bring keep retrieve gather unhook accept claim borrow lift pluck pick
steal rob pinch swipe nick pilfer pickpocket loot thieve theft robbed robbery
drop discard put_down leave_behind abandon ditch dump get_rid set_down let_go release
put place set lay insert stick slip
give hand offer pass present feed share donate lend deliver hand_over treat toss
show present display reveal flash produce
open lift raise pry prise unlatch unlock look_in look_inside peek peer search check rummage lid inside is_in force unseal unwrap untie undo unzip unbuckle unbolt unfasten uncork uncover unpack
close shut slam bar bolt lock seal
examine look inspect study check investigate observe view see watch x peer peek peep spy scan survey search glance gaze stare admire scrutinise
search hunt seek look_for rummage explore comb scour find dig_through
read say written peruse decipher look examine study check skim x inspect see flip_through flick_through leaf_through browse
write sign scribble note fill_in fill_out jot record put mark
write sign record enter register
listen hear eavesdrop overhear
smell sniff scent odour odor stink whiff
touch feel stroke pet pat caress rub scratch
knock anyone_is rap tap bang pound hammer
ring sound chime toll clang jingle ding pull
push press shove nudge
pull tug yank drag haul heave
turn twist rotate spin crank wind
throw toss hurl fling lob chuck cast drop
attack fight hit strike punch kill stab slay battle charge assault kick swing lunge confront duel
break smash stamp_on shatter destroy force bash crack wreck kick
cut slice chop slash sever saw hack snip
burn ignite light kindle set_fire torch
light switch_on turn_on ignite kindle strike activate start
extinguish douse snuff put_out blow_out turn_off switch_off quench
build make construct craft assemble carve work_on create
knit sew stitch darn weave
paint draw sketch
plant sow grow garden
teach teacher learn lesson show_me train
photograph photo picture snap camera
fix repair mend patch restore tinker
tie bind fasten knot attach secure lash moor
untie free release loosen unbind rescue save liberate let_out
wash clean rinse scrub splash bathe freshen wipe clean_up
sweep brush broom clean tidy muck mop
dry warm heat toast thaw air
fill refill top_up replenish scoop collect get
pour empty spill tip drain
dig excavate unearth shovel burrow
eat taste bite devour munch consume chew swallow nibble snack
drink sip gulp swig quaff taste swallow
cook bake roast boil fry prepare make brew
sleep nap rest doze snooze lie_down bed slumber kip turn_in stay spend_the_night crash camp
wake rouse awaken stir
sit seat rest settle perch
wait stay remain linger pause hold_on hang_on stand_still bide stay_put sit_tight hang_around hang_about stick_around
hide conceal duck crouch cover shelter lurk cower get_behind go_behind lie_low
sneak creep tiptoe slip steal crawl slink
run flee escape bolt dash sprint retreat run_away get_away leg_it race
follow trail track pursue chase tail along trace take go_after walk
climb scale ascend clamber scramble go_up head_up mount up hike take
descend down go_down downhill downward downstream downstairs climb_down
up upward uphill upstairs upstream ascend above top
jump leap hop vault dive spring
swim wade paddle dive plunge
cross ford traverse across wade go_over
enter go_in go_inside step_in inside get_in come_in indoors
sail depart leave due
leave on_my_way be_off goodbye bye exit depart go_out outside get_out walk_away go_away step_out head_out wriggle_out crawl_out climb_out back_out slip_out come_out
return again back go_back retreat retrace turn_back head_back backtrack turn_around
continue onward press_on carry_on keep_going proceed forward ahead go_on advance
ride board take catch mount hop_on get_on get_in climb_on drive hop_in jump_on
row sail paddle steer take launch
borrow lend loan spare hire use
shout yell scream call cry holler bellow hail call_out shriek
whisper murmur mutter
sing hum chant song tune melody music
dance waltz jig
pray worship kneel prayer bless
wave signal beckon gesture
laugh chuckle giggle joke funny
cry weep sob tear
hug embrace cuddle hold
help assist aid hand lend_a_hand give_a_hand support pitch_in useful assistance
buy purchase pay order rent hire book afford
sell trade barter swap exchange deal haggle bargain
pay settle bribe tip money coin gold cash
cost price much_is how_much charge fee expensive cheap fare rate worth
accept agree yes consent deal sure okay count_me_in
refuse decline reject deny no no_thanks turn_down disagree pass
surrender give_up quit yield give_in resign forfeit
lie bluff fib pretend deceive trick
admit confess truth honest come_clean own_up
threaten intimidate scare menace warn bully
insult mock taunt tease jeer
praise compliment flatter admire
accuse blame suspect guilty culprit
comfort console soothe calm reassure
apologise apologize sorry apology forgive pardon
thank thanks grateful gratitude appreciate cheers
greet hello hi greeting introduce
talk speak chat ask question converse address inquire enquire
wear don put_on dress
remove take_off doff
play perform strum
win beat defeat victory
begin start commence launch
stop halt end finish cease done complete
announce proclaim declare introduce call
own owner belong whose possess proprietor run keep landlord landlady manage mine yours ownership who_does
live dwell reside home stay inhabit
work job labour labor chore task duty trade occupation busy living profession
hurt injure injury wound pain sore ache limp lame harm accident bandage broken wrong matter
die kill murder death perish corpse body
lose missing not_find misplace mislaid vanish disappear gone lost stray stolen stole
remember recall memory forget
love adore fond fancy
hide crawl duck squeeze slip wriggle burrow
ride climb mount straddle sit get_on hop_on
feed crumb scatter bread seed scrap treat
steer drive pilot helm wheel tiller rudder control navigate
arrive get_there reach land dock due arrival
pull reel haul hoist winch draw raise lift
blow sound honk toot blast hoot whistle
jump dive leap plunge overboard
carry cargo load freight haul transport ship goods
wake get_up rise
arrest catch capture seize apprehend nab grab
guard protect defend shield watch
scare frighten shoo startle chase drive_off spook
tame calm soothe befriend coax lure call
count tally number how_many
measure weigh size
choose pick select decide
copy trace sketch note
send post mail deliver transmit broadcast call
call phone ring dial contact radio summon whistle_for
wrap bandage bind dress treat tend patch heal cure
cover blanket tuck wrap drape
stir mix whisk blend
water sprinkle pour irrigate
shake rattle jiggle jostle
scratch scrape rub scrub
kiss peck smooch
bow curtsy curtsey kneel salute nod
clap applaud cheer
beg plead implore entreat
argue object protest complain dispute grumble
promise swear vow pledge
warn alert caution alarm
invite join come_with accompany come_along tag_along
bet wager gamble stake
win prize reward
hire employ job work
retire quit resign
marry wed wedding marriage bride groom
owe debt loan pay_back repay
happen occur event incident
mean meaning explain signify
leave go set_off depart set_out
change swap switch replace exchange
sharpen hone whet grind
aim shoot fire
block barricade wedge jam bar
bury inter dig
hang hook suspend
lower let_down drop
tear rip shred
peel skin pare
pick pluck harvest gather forage
skip ignore pass_by walk_past go_past bypass
report visit see meet talk speak approach call_on
pay wage salary earn income money
play listen hear watch replay
inflate pump air blow_up
signal distress sos mayday help beacon
call hail take order catch
fear afraid scared frighten terrify worry nervous fright nerve anxious bother
`;

const things = `
room bed lodging accommodation vacancy stay sleep chamber rent board somewhere_to place_to put_me_up book
inn tavern pub hotel hostel place establishment bar business alehouse
house cottage hut cabin home shack dwelling building farmhouse lodge hovel croft
castle keep fortress fort palace citadel
church chapel temple shrine abbey cathedral
shop store market stall
tower turret spire lighthouse
village town city hamlet settlement
road path way track trail route lane street highway journey travel trip
crossroads junction crossing fork intersection
bridge span crossing
door gate entrance doorway entry portal hatch
exit way_out escape get_out back_door
wood driftwood firewood log stick timber kindling branch fuel twig
fake forgery forged counterfeit copy phoney genuine
window pane glass porthole skylight viewport
stairs steps staircase stairway ladder
cellar basement vault crypt dungeon
loft attic upstairs garret hayloft above overhead ceiling
cave cavern tunnel grotto hole passage
forest wood woods tree grove thicket
hill ridge mountain slope peak cliff crag summit rise height hillside
stream river brook creek water burn beck current
lake pond pool water
sea ocean wave tide water
shore beach coast bank sand
harbour harbor port dock quay pier jetty wharf
field meadow pasture grass
marsh swamp bog fen mire moor
mud dirt ground earth soil muck
rock stone boulder pebble cairn
fire hearth fireplace flame blaze stove ember campfire fireside
lamp lantern torch light candle flashlight
box chest trunk crate case coffer bin casket container
bag sack pouch purse pack satchel
bottle flask canteen waterskin jug jar flagon vial
cup mug glass goblet tankard
staff stick cane rod pole club branch
hand finger palm
shrine altar temple
bone dice rune lot
bed mattress bunk cot pallet
unlock pick lock
drink thirsty thirst
fire campfire bonfire
rope cord line string cable
sword blade knife dagger weapon
gun pistol rifle revolver weapon
book tome volume journal diary log ledger
letter note message paper scroll document
sign signpost notice board placard poster inscription waymarker post
map chart plan
picture painting portrait photo photograph
money coin gold cash silver payment
treasure loot gold jewel gem riches
boat ship ferry vessel raft canoe dinghy skiff barge
luggage bag suitcase baggage case belongings trunk
telescope spyglass binoculars scope lens
pot trap cage creel net snare
coin penny money change shilling
scar cut wound mark face
everyone everybody people folk locals villagers
ticket fare passage pass
key keys keycard
clock watch time hour
garden yard flower plant rose
fish catch angling rod
tea coffee cuppa kettle brew
medicine potion remedy cure herb elixir
magic spell curse charm enchantment
war battle fight army
train railway locomotive carriage
car automobile vehicle truck van
phone telephone call ring dial
radio wireless transmitter
computer terminal console screen
button switch lever control
wall fence hedge barrier
floor ground floorboards
carpet rug mat
curtain drape tapestry hanging
chair seat stool bench armchair
table desk counter
shelf bookcase bookshelf
cupboard cabinet wardrobe closet dresser
statue figure sculpture idol
grave tomb headstone gravestone
well shaft pit hole
apple fruit pear berry
ring jewel necklace locket
coach carriage cart wagon stagecoach bus cab taxi
horse pony mare stallion steed nag mount animal beast
dog hound puppy mutt animal
cat kitten animal
sheep flock lamb ewe livestock animal
cow cattle bull ox
bird crow raven gull
monster beast creature thing_in
ghost spirit phantom spectre specter haunt apparition
food supper dinner meal lunch breakfast eat cook hungry menu dish stew starving famished peckish grub smell kitchen bite serve snack
bread loaf cake oatcake biscuit cracker snack food treat
corn grain oat feed wheat barley
drink ale beer wine cider thirsty pint
water pump tap well trough fountain
boot shoe sock foot footwear
coat cloak jacket clothes
hat cap helmet hood
footprint track print footstep mark trail pawprint spoor
noise sound racket bang thump creak knocking bump din hear footstep rattle
leg knee foot ankle limp
arm hand wrist shoulder
face head cheek
man fellow guy gentleman stranger chap bloke
woman lady girl stranger
child kid boy girl lad youngster
father dad papa parent
mother mum mom mama parent
wife husband spouse marry partner
family relative kin brother sister
friend companion ally pal mate
guard soldier sentry watchman
king queen ruler lord monarch majesty
thief bandit robber highwayman outlaw brigand
shepherd farmer herdsman man
priest monk vicar bishop parson
doctor healer physician medic nurse
wizard mage sorcerer witch magician
captain skipper master
crew hand sailor deckhand seaman
merchant trader shopkeeper seller vendor pedlar
name called who_are identity
news rumour rumor gossip going_on happening
story tale legend history past
secret hidden mystery
problem trouble matter wrong issue
weather rain storm snow wind fog mist
night tonight evening overnight dark
morning dawn sunrise daybreak tomorrow daylight
long year time since age how_many when
strange odd weird unusual peculiar funny creepy spooky mysterious eerie suspicious
safe danger dangerous risky unsafe secure bandit peril hazard safety
big large huge great giant
small little tiny
old ancient aged elderly
new fresh recruit
quick fast hurry rush
quiet silent still
ill sick unwell fever
tired sleepy exhausted weary sleep rest worn_out
cold freezing chilly
wet soaked damp soggy
nil zero none nothing nought 0
ready prepared set
home homeward
left port
right starboard
film movie picture cinema
way direction route
letter mail post parcel package delivery
message recording tape log transmission
air oxygen breath
everyone everybody crew others people
bicycle bike cycle
tyre tire wheel
trousers pants jeans breeches
robot android droid machine
laboratory lab
spaceship ship shuttle rocket craft pod
alien creature monster
television tv telly
refrigerator fridge icebox freezer
sofa couch settee
rubbish trash garbage litter junk
sweet candy toffee chocolate
toilet bathroom lavatory restroom loo
under beneath underneath below
fast quick speed slow hurry pace faster
voice say talk speech conversation whisper chatter
passenger guest traveller traveler visitor customer who_else on_board aboard
room cabin bedroom berth cell quarters
carousel merry-go-round roundabout ride
tent booth marquee pavilion stall
fortune future fate destiny palm prophecy
horn foghorn siren hooter whistle klaxon
mirror glass reflection
ball orb sphere globe crystal
bird swan duck goose pigeon hen chicken parrot owl seagull sparrow
rat mouse rodent vermin
snake serpent viper adder cobra python
insect bug bee wasp beetle spider fly
wolf bear fox beast animal
fish trout salmon eel cod herring
flower rose daisy tulip blossom bloom bouquet
mushroom toadstool fungus
tree oak pine elm willow palm birch branch trunk
bush shrub hedge bramble undergrowth thicket
sand dune desert
ice snow frost glacier
island isle islet
valley glen gorge ravine canyon gully chasm
waterfall falls cascade
ruin rubble wreck remains wreckage shipwreck
barn stable shed outhouse outbuilding
mill windmill watermill
mine pit shaft quarry
prison jail gaol cell dungeon
school class lesson teacher college
hall corridor hallway passage passageway
roof rooftop chimney
lift elevator
engine motor machine generator mechanism machinery
wire cable lead plug
battery cell power electricity charge
pipe tube duct vent drain
hammer mallet tool
axe hatchet chopper
spade shovel trowel
match lighter flint tinder
bucket pail
barrel cask keg
basket hamper
blanket quilt rug cover sheet
glove mitten gauntlet
glasses spectacles specs
dress gown frock costume outfit uniform
mask disguise costume
medal badge award decoration
tattoo ink mark
piano organ violin fiddle guitar flute harp instrument music
card poker game deck
newspaper paper news headline
recipe ingredient secret
soup stew broth pot cauldron
cake pie pastry tart bun pudding dessert sweet
meat beef pork ham sausage steak
whisky whiskey rum brandy gin liquor booze drink spirit
cigarette cigar pipe smoke tobacco
son daughter child kid baby
aunt auntie uncle cousin relative
grandmother grandma granny gran nan
grandfather grandpa grandad
boss master employer manager chief leader in_charge
police constable officer cop sheriff detective inspector
enemy foe rival opponent
sad unhappy upset miserable cry gloomy down
angry cross furious mad annoyed
happy glad cheerful pleased smile
hot warm heat boiling stuffy
late overdue delay behind
early soon
far distance mile away near close
open shut close hours
alone lonely by_yourself on_your_own company
born come_from hometown native local
age old young birthday
busy crowded quiet empty trade business
broken bust faulty damaged wrong
dirty filthy dust grime muddy mess
beautiful pretty lovely gorgeous nice
`;

export function thesaurus(): string[][] {
  const lines = (deeds + things).split("\n").filter(Boolean);
  return lines.map((line) => line.split(" ").map((entry) => entry.replaceAll("_", " ")));
}
