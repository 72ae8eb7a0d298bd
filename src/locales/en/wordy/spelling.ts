// How a line is spelt out in full before it is read.

import type { Wordy } from "../../../model/language/wordy.js";
import { start, whole, within } from "../../rewrites.js";
import { basesOf } from "../inflections.js";
import { lead, modal, wh, words } from "./fragments.js";

function shortForms(): Map<string, string> {
  const contractions =
    "i'm=i am,i'll=i will,i'd=i would,i've=i have,let's=let us,it's=it is,that's=that is,there's=there is," +
    "what's=what is,where's=where is,who's=who is,how's=how is,here's=here is,something's=something is,he's=he is,she's=she is," +
    "you're=you are,they're=they are,you've=you have,you'll=you will,you'd=you would,we've=we have,what're=what are," +
    "what'd=what did,how'd=how did,where'd=where did,don't=do not,doesn't=does not,didn't=did not,can't=can not," +
    "won't=will not,shan't=shall not,isn't=is not,aren't=are not,wasn't=was not,weren't=were not,hadn't=had not,haven't=have not,hasn't=has not," +
    "shouldn't=should not,wouldn't=would not,couldn't=could not,mustn't=must not,oughtn't=ought not,needn't=need not,mightn't=might not,ain't=is not,c'mon=come on";
  const others =
    "he'll=he will,she'll=she will,they'll=they will,that'll=that will,he'd=he would,she'd=she would,they've=they have,that'd=that would," +
    "we'll=we will,we're=we are,we'd=we would,it'll=it will,cannot=can not,gonna=going to,wanna=want to,gotta=got to," +
    "hafta=have to,tryna=trying to,imma=i will,ima=i will,lemme=let me,gimme=give me,dunno=do not know," +
    "idk=i do not know,whatcha=what are you,watcha=what are you,wat=what,wats=what is,wuts=what is,whts=what is,wut=what,wot=what,ya=you,yu=you,ur=your," +
    "yer=your,r=are,pls=please,plz=please,plez=please,thx=thanks,thanx=thanks,ty=thanks,tnx=thanks,sry=sorry," +
    "soz=sorry,cuz=because,coz=because,cos=because,bc=because,'cause=because,abt=about,bout=about,thru=through," +
    "outta=out of,em=them,'em=them,da=the,teh=the,th=the,te=the,tha=the,thee=the,wit=with,wth=with,w/=with," +
    "frm=from,til=until,till=until,rn=now,nite=night,tonite=tonight,sth=something,smth=something,tho=though," +
    "kinda=kind of,sorta=sort of,prolly=probably,prob=probably,probs=probably,defo=definitely,obvi=obviously,yea=yeah,cya=see you,gtg=got to go,nevermind=never mind,k=ok,kk=ok," +
    "reed=read,rede=read,luk=look,lok=look,tak=take,tke=take,opn=open,clime=climb,nock=knock,ware=wear,giv=give," +
    "dat=that,dis=this,wiv=with,wif=with,fer=for,wud=would,cud=could,shud=should,b4=before,ppl=people,sumthin=something," +
    "tf=,indoors=inside,outdoors=outside";
  const pairs = (list: string) => list.split(",").map((pair) => pair.split("=") as [string, string]);
  const bare = pairs(contractions).map(([short, long]) => [short.replace("'", ""), long] as const);
  return new Map([...pairs(contractions), ...bare, ...pairs(others)]);
}

export function spelling() {
  return {
    shortForms: shortForms(),
    spellings: [
      within(`(${modal}|thank|see|meet|help|about|if) u`, "$1 you"),
      within("(\\S*[a-z])([b-df-hj-np-z])\\2{2,}", "$1$2"),
      start("all(?: (?:two|three|four|five|six))?(?: of (?:them|those|these))?(?= ,|$)", "all"),
      within("(want|need|going|try|have|go|like|talk|how) 2", "$1 to"),
      within(
        "(?:see|check|test|find out) (?:if|whether) ((?:the|this|that|my) \\S+(?: \\S+)?|it)(?<! will| can| would| still) (?:will |can |would |still )?(open|close|shut|move|turn|ring|light|unlock|lift|spin)s?(?: up)?$",
        "try to $2 $1",
      ),
      within(
        "(?:see|check|test|find out) (?:if|whether|that) (.+?) (?:will |still )?(?:works?|(?:turns?|switch(?:es)?) on)$",
        "try to turn on $1",
      ),
      within(
        "(?:see|check|test|find out) (?:if|whether) (?!i |we |you )(.+?) (?:will )?(?:fits?(?: in)?|unlocks?|opens?) (the .+)",
        "try to unlock $2 with $1",
      ),
      start(`find out(?= (?:${wh}) )`, "ask"),
      within(`(?:find out|learn) from (\\S+(?: \\S+)??) (${wh}|if|whether|about)`, "ask $1 $2"),
      within("(?:get|persuade|make) (\\S+(?: \\S+)??) (?:to )?(?:tell me|talk|speak) about", "ask $1 about"),
      within(
        "(?:find out|learn|see) what (\\S+(?: \\S+)?) (?:knows|thinks|has to say|says) (?:about|of)",
        "ask $1 about",
      ),
      within(
        "(?:see|check|find out) (?:if|whether) (?!i |we |you )(.+?) (?:wants|would like|will take|will eat) (.+)",
        "try to give $2 to $1",
      ),
      within("wait(?= (?:(?:that|this|it|there|he|she) (?:is|was)|what|why|where|how|who) )", "hmm"),
      whole(
        `${lead}(?:i (?:think|bet|guess) |maybe )?(?:the|her|his) (?:combination|code|passcode|pin|number) (?:is|was|must be|should be|might be) (\\d+)(?: ,)?`,
        "enter $1",
      ),
      whole("(\\d{3,})", "enter $1"),
      start("(?:might|could|would|will) there be", "is there"),
      start("do not you(?= ever| get| feel| think| find)", "do you"),
      start("(are|is|was|were|have|has|did) not (you|he|she|it|they|there)", "$1 $2"),
      within("(in|out|under|up|down) (?:(side|neath)(?= (?:the|of|my|that|this) )|(stairs)$)", "$1$2$3"),
    ],
    personWords: new Map([
      ...[...words("man guy fellow chap bloke gentleman gent dude fella")].map((word) => [word, "him"] as const),
      ...[...words("woman lady lass gal")].map((word) => [word, "her"] as const),
    ]),
    basesOf,
  } satisfies Partial<Wordy>;
}
