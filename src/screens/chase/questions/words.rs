//! The words of the catch, the build and the cut. A hint must fit two lines on a phone.

crate::phrases! {
    Asking;
    Escape: "逃脱", "Escape"; // bold
    Catch: "捉贼", "Catch"; // bold
    Build: "架桥", "Build"; // bold
    Cut: "拆桥", "Cut"; // bold
    NowEscape: "现在逃脱", "Now escape"; // bold
    CatchCall: "捉住小偷", "Catch the thief"; // bold
    BuildCall: "架一座桥", "Build one bridge"; // bold
    CutCall: "拆一座桥", "Cut one bridge"; // bold
    EscapeTask: "现在带小偷逃到城门。", "Now lead the thief to the gate.";
    CatchTask: "你是官兵：守住城门，天亮之前抓住小偷。", "You are the guard. Keep the thief from the gate, and catch him before dawn.";
    BuildTask: "这样逃不掉。选一个“+”架桥，再逃脱。", "There is no way out. Pick one + to build, then escape.";
    CutTask: "这样逃不掉。选一座紫色的桥拆掉，再逃脱。", "There is no way out. Cut one violet bridge, then escape.";
    EscapeOfTheDay: "骗过官兵，逃出城门。", "Outwit the guard, and reach the gate.";
    CatchOfTheDay: "你是官兵，抓住小偷。", "You are the guard. Catch the thief.";
    BuildOfTheDay: "架一座桥，再逃脱。", "Build one bridge, then escape.";
    CutOfTheDay: "拆一座桥，再逃脱。", "Cut one bridge, then escape.";
    PickByKey: "按 ← → 选桥，回车确定", "Press ← → to pick a bridge, and Enter to change it";
    BridgeFirst: "先选一座桥：点它，或按 ← → 再回车", "Pick a bridge first: tap it, or press ← → and Enter";
    ThiefRuns: "小偷逃窜中", "The thief runs"; // bold
    DawnIn: "{0} 步后天亮", "Dawn in {0}";
    HeWillGo: "小偷会这样走", "Where the thief will go";
    HeldOff: "他一直守得住。这座桥不对。", "He holds you off for good. This is the wrong bridge.";
    Dawn: "天亮了", "Dawn";
    Taken: "小偷落网", "The thief is taken"; // bold
    YouCaught: "抓住了！", "You caught him!"; // bold
    YouTrapped: "堵住了！", "You trapped him!"; // bold
    HeGotOut: "小偷逃出了城门", "He got out"; // bold
    DawnCame: "天亮了，小偷跑了", "Dawn: he is gone"; // bold
    SomeoneCaught: "有人抓住了小偷！", "Someone caught him!"; // bold
    SureCatch: "这一局 {0} 步必能抓住他", "A sure catch takes {0} {0|move|moves}";
    WrongBridge: "这座桥不对，换一座才有必胜走法", "That was the wrong bridge";
    SketchBegins: "画一条路线，小偷的影子会照样应对", "Trace a route. His ghost answers just as he will";
    SketchCatches: "这样走，{0} 步抓住他", "This catches him. Moves: {0}";
    SketchNeedsBridge: "还没有改桥。先返回选一座，再推演它", "No bridge is changed yet. To try one out, go back and pick it first";
    NoSolution: "这张地图无解", "This map has no solution";
    MovesLackBridge: "走法应以一座可改的桥开头", "The moves do not begin with a bridge to change";
    Invitation: "{0} · {1}：这张地图目标 {2} 步。你来试试？", "{0} · {1}: this map has a par of {2}. Can you solve it?";
    RuleCatch: "捉贼：你走官兵，并且先走。别让小偷出城，天亮之前抓住或堵死他。", "Catch: you move the guard, and go first. Keep the thief from the gate, and step on him or trap him before dawn.";
    RuleBridge: "架桥、拆桥：先改一座桥，再逃脱。官兵总选最难缠的一步。", "Build or cut: change one bridge, then escape. The guard always takes his best step.";
    Practise: "专练一种题，或一招。", "Practise one question, or one idea.";
    Weakest: "专练一种题，或一招。你最弱的是{0}。", "Practise one question, or one idea. Your weakest is {0}.";

    Lesson: "教学", "Lesson"; // bold
    LessonOf: "{0}教学", "{0} lesson";
    CatchOpening: "你是官兵。一味追赶抓不到他：先{0}走，保持距离，让他先动。", "You are the guard, and mere chasing fails. Go {0}: keep your distance, and make him move.";
    CatchLater: "现在{0}走，别给他留路。", "Now go {0}, and leave him no way round.";
    CatchNow: "现在{0}走，抓住他！", "Now go {0}, and step on him!";
    CatchAstray: "这样就抓不到他了，用“悔棋”退一步。", "Now he gets away. Undo takes a move back.";
    CatchLearnt: "追不上时，就等一步或退一步", "When chasing fails, wait or step back";
    BuildOpening: "官兵守着唯一的路。选一个“+”架桥，给小偷另开一条路。", "The guard holds the only way. Pick a + to build a bridge, and give the thief another way.";
    BuildLearnt: "只有一座桥管用", "Just one bridge does it";
    CutOpening: "官兵总能抄近路拦住你。选一座紫色的桥拆掉，让他绕远。", "The guard always gets there first. Cut a violet bridge, and make him go round.";
    CutLearnt: "少一座桥，他就得换条路", "With a bridge gone, he must go another way";
    BridgeAstray: "这座桥不对，用“悔棋”换一座。", "That bridge gives no sure escape. Undo takes it back.";

    Herd: "驱赶", "Herd";
    Wait: "等候", "Wait";
    Retreat: "后退", "Retreat";
    HerdHint: "驱赶。关键的一步是选对逼近的方向。", "herd him. At some point, it matters from which side you come.";
    WaitHint: "等候。途中要横走一步，保持距离，让他先动。", "a waiting move. At some point, take a step that keeps your distance.";
    RetreatHint: "后退。途中要退一步，离他更远。", "a retreat. At some point, step away from him.";
    CloseInHint: "不必用计，步步逼近即可。", "no trick is left. Close in on him.";
    StepToMark: "走到“!”。", "step to '!' now.";
    ArrowsThenMark: "先沿箭头，再走到“!”。", "take the arrows, and then step to '!'.";
    CatchRoute: "沿箭头走。{0} 步内必能抓住他。", "follow the arrows. You can catch him in {0} {0|move|moves}.";
    CatchRoutes: "先沿金色箭头，再沿白色箭头。{0} 步内必能抓住他。", "take the gold arrows, then the white. You can catch him in {0}.";
    ForThiefHint: "要架的桥围成 {0} 格的环，给你多一条路。", "the bridge closes a ring of {0}, and gives you a new way.";
    ForGuardHint: "要架的桥围成 {0} 格的环，它改变的是官兵的路。", "the bridge closes a ring of {0}, and changes the guard's way.";
    OpensHint: "要拆的桥在一个 {0} 格的环上。", "the bridge is part of a ring of {0}.";
    BridgeAtMark: "那座桥的一头在“!”。", "one end of the bridge is at '!'.";
    BridgeAtStar: "就是标着星的那座桥。", "it is the bridge with the star.";
    OfferToGoBack: "已经抓不到他了，退回第 {0} 步？", "No sure catch. Go back to move {0}?";
    OfferToStartOver: "已经抓不到他了，退回起点？", "No sure catch. Go back to the start?";
    OfferOtherBridge: "这座桥不对，退回去另选一座？", "This is the wrong bridge. Go back and pick another?";

    MoveIsBest: "{0}：最佳走法，{1} 步内必能抓住他", "Going {0} is best. Moves needed: {1}";
    MoveWastes: "~ {0}：仍能抓住他，但从 {1} 步变成了 {2} 步。★ 最佳：{3}", "~ Going {0} still catches him, but in {2} {2|move|moves} and not {1}. ★ Best: {3}";
    MoveSlips: "× {0}：放跑了他。{1}。★ 最佳：{2}", "× Going {0} let him go. {1}. ★ Best: {2}";
    MoveHopes: "— {0}：此时已经抓不到他了", "— Going {0}, with no sure catch left";
    BreaksOut: "他{0}，{1} 步内就能出城门", "He goes {0}, and is out of the gate in {1} {1|move|moves}";
    Evades: "他{0}，就能一直躲下去", "He goes {0}, and can dodge you for ever";
    OutlastsDawn: "他{0}，你还要 {1} 步，天却先亮了", "He goes {0}, and dawn comes before the {1} {1|move|moves} you need";
    HerdMade: "驱赶：{0}逼近才对。{1}。", "Herd: going {0} closes in and keeps him penned. {1}.";
    WaitMade: "等候：{0}保持距离，让他先走。{1}。", "Wait: going {0} keeps the distance, and he must move. {1}.";
    RetreatMade: "后退：{0}先退一步。{1}。", "Retreat: going {0} steps away from him. {1}.";
    ChaseBreakout: "若{0}追，他就能冲出城门", "Chase him {0}, and he gets out of the gate";
    ChaseEvasion: "若{0}追，他就能一直躲下去", "Chase him {0}, and he dodges you for ever";
    ChaseDelay: "若{0}追，要多走 {1} 步", "Chase him {0}, and it takes {1} {1|move|moves} more";
    ChaseDawn: "若{0}追，天亮之前就抓不到他了", "Chase him {0}, and dawn comes first";
    BridgeFails: "× 这座桥不对。你若{0}，{1}。★ 标出了正确的桥", "× This is the wrong bridge. Say you go {0}. {1}. ★ marks the answer";
    BuiltForThief: "这座桥围成 {0} 格的环，给了你一条新路。{1}", "The new bridge closes a ring of {0}, and gives you a new way. {1}";
    BuiltForGuard: "这座桥围成 {0} 格的环，改变了官兵的路。{1}", "The new bridge closes a ring of {0}, and changes the guard's way. {1}";
    CutOpens: "拆了这座桥，{0} 格的环就断了，官兵得换条路。{1}", "The cut opens a ring of {0}, so the guard must go another way. {1}";

    Ask: "题型", "Question";
    SureCatchIs: "必能抓住 · 目标 {0} 步", "Sure catch · Par {0}"; // bold
    NoCatch: "抓不到小偷", "No sure catch"; // bold
    ThiefGetsAway: "小偷总能逃掉或躲开。去掉一条环路，或挪动棋子。", "The thief can always get away. Open a ring, or move a piece.";
    OneAnswer: "唯一答案 · 目标 {0} 步", "One answer · Par {0}"; // bold
    SeveralAnswers: "有 {0} 个答案", "{0} answers"; // bold
    NoAnswer: "没有答案", "No answer"; // bold
    NeedsNoChange: "不改桥也能逃脱", "No change is needed"; // bold
    EscapesAsItIs: "小偷已经有必胜走法了，先把那条路堵上。", "The thief has a sure escape already. Block that way first.";
    Candidates: "可选的桥有 {0} 座。", "Bridges to choose from: {0}. ";
    NoneWorks: "哪一座都不管用。", "None of them gives a sure escape.";
    AnyWorks: "“解法”会标出每个答案。好题只有一个。", "Solution marks each answer. A good round has one.";
    NeedsSolution: "要先有解", "It needs a solution first";
    OnlyForEscape: "这只用于“逃脱”", "That is only for an escape";
    CatchSolutionTip: "金线是官兵的走法，青线是小偷的应对。", "Gold is the guard's way, and teal the thief's answer.";
    BridgeSolutionTip: "星标是答案。金线是小偷的走法，红线是官兵的应对。", "A star marks an answer. Gold is the thief's way, and red the guard's.";
}
