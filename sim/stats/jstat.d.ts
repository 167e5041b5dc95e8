declare module "jstat" {
  const jStat: { normal: { inv(chance: number, mean: number, deviation: number): number } };
  export default jStat;
}
