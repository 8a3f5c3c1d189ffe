declare module 'saxen' {
  type Decode = (text: string) => string;
  type Hooks = {
    openTag: (name: string, attributes: () => Record<string, string>, decode: Decode) => void;
    closeTag: (name: string) => void;
    text: (text: string, decode: Decode) => void;
    cdata: (text: string) => void;
  };

  export class Parser {
    on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): this;
    /** Throws if the XML is malformed. */
    parse(xml: string): void;
  }
}
