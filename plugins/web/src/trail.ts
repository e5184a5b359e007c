// The browser's history. Each design is a step in it. During an error or a game a spare step lies on top, so
// that Back ends just that, and never leaves the design or the page.

/** Browsers ignore or refuse a page that changes its address much faster than this. */
const ADDRESS_PAUSE_MS = 350;

export interface Traveller {
  arrive: () => void; // at another address, by Back, Forward or a pasted link
  backOut: () => void; // of the error or the game
}

export class Trail {
  private underSpare: string | null = null; // the address of the step below, while the spare one is on top
  private isGuarding = false;
  private unwritten: string | null = null;
  private timer = 0;

  constructor(private readonly traveller: Traveller) {
    addEventListener("popstate", () => this.move());
  }

  /** As a new step, or else in place of the last. */
  write(address: string, isStep: boolean): void {
    if (isStep && this.underSpare === null && address !== this.address) {
      this.flush();
      history.pushState(null, "", address);
      return;
    }
    clearTimeout(this.timer);
    this.unwritten = address;
    if (isStep || location.hash === "") this.flush();
    else this.timer = setTimeout(() => this.flush(), ADDRESS_PAUSE_MS);
    this.keepSpareIfUsed();
  }

  guard(isGuarding: boolean): void {
    this.isGuarding = isGuarding;
    if (isGuarding && this.underSpare === null) {
      this.flush();
      this.underSpare = location.hash;
      history.pushState(null, "", location.href);
    }
    this.keepSpareIfUsed();
  }

  private get address(): string {
    return this.unwritten ?? location.hash;
  }

  private flush(): void {
    clearTimeout(this.timer);
    if (this.unwritten !== null) history.replaceState(null, "", this.unwritten);
    this.unwritten = null;
  }

  /** A spare step that has been given a design of its own becomes an ordinary one. */
  private keepSpareIfUsed(): void {
    if (!this.isGuarding && this.address !== this.underSpare) this.underSpare = null;
  }

  private move(): void {
    const hasLeftSpare = location.hash === this.underSpare;
    clearTimeout(this.timer);
    this.unwritten = this.underSpare = null;
    if (!hasLeftSpare) this.traveller.arrive();
    else if (this.isGuarding) this.traveller.backOut();
    else history.back(); // the spare step was left over, and the user asked for a real one
  }
}
